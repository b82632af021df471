<!-- @component Reaches a player who is not looking at the fight: a buzz, an edge of light, a way back. -->
<script lang="ts">
  import { Swords } from "@lucide/svelte";
  import { onMount } from "svelte";

  const { due, away }: { due: string; away: boolean } = $props();

  // A browser refuses to buzz until the page has been touched, and an iPhone never does.
  onMount(
    () => void (navigator.userActivation?.hasBeenActive && navigator.vibrate?.([120, 80, 120])),
  );
</script>

<div></div>
{#if away}<a class="button primary" href="#table"><Swords /> Your {due}</a>{/if}

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: 5;
    box-shadow: inset 0 0 0 2px var(--info);
    pointer-events: none;
  }

  a {
    position: fixed;
    right: 12px;
    bottom: 120px;
    z-index: 5;
    box-shadow: var(--shadow);
  }

  @media print {
    div,
    a {
      display: none;
    }
  }
</style>
