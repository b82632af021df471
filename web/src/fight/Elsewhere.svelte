<!-- @component Says that the table is on another scene than the one on this screen. -->
<script lang="ts">
  import { EyeOff, Hourglass } from "@lucide/svelte";
  import { campaignLink } from "../route.svelte";
  import Banner from "./Banner.svelte";
  import { getScreen } from "./screen.svelte";

  const screen = getScreen();
  const { id, scene, gm } = $derived(screen.view);
</script>

{#if gm}
  <Banner
    Picture={EyeOff}
    title={gm.watched ? "Off the table" : "Only you see this"}
    about={gm.watched
      ? "Players are waiting here, and see what you change."
      : "The players go on playing where they are."}
  >
    <a class="button" href={campaignLink(id)}>Back to the table</a>
    {#if gm.watched}
      <button class="button" onclick={() => screen.run(`gm: cut ${scene}`)}>
        Turn the table here
      </button>
    {/if}
    <button class="button" onclick={() => screen.run(`gm: go ${scene}`)}>
      Send the party here
    </button>
  </Banner>
{:else}
  <Banner
    Picture={Hourglass}
    title="The table is elsewhere"
    about="You still have your sheet and the story."
  />
{/if}
