<!-- @component Tells the GM why the fight goes on, when the players think that they have won. -->
<script lang="ts">
  import { Hourglass, LogIn } from "@lucide/svelte";
  import Banner from "../fight/Banner.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import { arriveLine, names } from "./waves";

  const screen = getScreen();
  const { gm } = $derived(screen.view);
  const wave = $derived(
    gm?.seems_won && !screen.exploring
      ? gm.waves.find(({ round, team }) => round && isEnemy(team))
      : undefined,
  );

  function isEnemy(team: string) {
    return gm?.teams.some(({ id, party, neutral }) => id === team && !party && !neutral);
  }
</script>

{#if wave}
  <Banner
    Picture={Hourglass}
    title="The players think they have won"
    about="Due in round {wave.round}: {names(wave)}."
  >
    <button class="button primary" onclick={() => screen.run(arriveLine(wave.members))}>
      <LogIn /> Bring them now
    </button>
  </Banner>
{/if}
