<script lang="ts">
  import { ArrowRight } from "@lucide/svelte";
  import { gmDialog } from "../gm/dialogs.svelte";

  const { primary = false }: { primary?: boolean } = $props();
</script>

<button class={["button", { primary }]} onclick={() => (gmDialog.open = "scene")}>
  Next scene <ArrowRight />
</button>
