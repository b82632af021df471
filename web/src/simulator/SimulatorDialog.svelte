<script lang="ts">
  import { simulatorDialog } from "./dialog.svelte";
  import Simulator from "./Simulator.svelte";

  const onclose = () => (simulatorDialog.subject = undefined);
</script>

<svelte:window onhashchange={onclose} />

{#if simulatorDialog.subject}<Simulator subject={simulatorDialog.subject} {onclose} />{/if}
