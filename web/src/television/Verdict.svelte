<!-- @component How the fight came out. -->
<script lang="ts">
  import { verdictOn } from "../fight/verdict";
  import { getScreen } from "../fight/screen.svelte";

  const screen = getScreen();
  const { fight } = $derived(screen.view);
  const { Picture, title, colour } = $derived(verdictOn(fight));
</script>

<section aria-label="Outcome" style:--colour={colour}>
  <Picture size={52} color={colour} />
  <h2>{title}</h2>
  {#if fight.outcome !== `${title}.`}<p>{fight.outcome}</p>{/if}
</section>

<style>
  section {
    display: grid;
    flex: none;
    justify-items: center;
    gap: 6px;
    padding: 18px;
    background-image: radial-gradient(color-mix(in srgb, var(--colour) 24%, #0000), #0000 75%);
    text-align: center;
  }

  h2 {
    color: var(--colour);
    font-size: 34px;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
</style>
