<script lang="ts">
  import { partyAt } from "../api/party";
  import { storyRoutes } from "../api/story/story";
  import { getScreen } from "../fight/screen.svelte";
  import { Draft } from "../browser/draft.svelte";
  import CreaturesDialog from "../gm/CreaturesDialog.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const { table, view } = getScreen();
  const levelled = partyAt(table).some(({ level }) => level !== null);
  const about = new Draft(`${view.id} level`);

  async function run(who: string[]) {
    await storyRoutes(table).grant({ who, about: about.text });
    about.text = "";
  }
</script>

<CreaturesDialog title="Level up" confirm="Grant it" {run} {onclose}>
  <p class="muted">
    {#if levelled}
      Each gains a level, and its player is asked to pick what is new.
    {:else}
      This game’s sheets have no level. Say what they have earned, and each player is asked to put
      it on their sheet.
    {/if}
  </p>
  <label class="stack">
    <span class="caption">A word to the players</span>
    <input maxlength="80" placeholder="Take one new power" bind:value={about.text} />
  </label>
</CreaturesDialog>
