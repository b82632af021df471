<!-- @component The comparison while it is open, and the key that opens it. -->
<script lang="ts">
  import { getScreen } from "../fight/screen.svelte";
  import Comparison from "./Comparison.svelte";

  const screen = getScreen();
  const { odds } = screen;

  function onkeydown(event: KeyboardEvent) {
    const typing = (event.target as Element).closest("input:not([type=number]), textarea, select");
    const busy = typing || document.querySelector("dialog[open]") || screen.view.question;
    if (busy || !screen.actor || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key.toLowerCase() !== "o") return;
    event.preventDefault();
    odds.open();
  }
</script>

<svelte:window {onkeydown} />

{#if odds.opened}<Comparison first={odds.opened} onclose={() => (odds.opened = undefined)} />{/if}
