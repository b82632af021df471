<script lang="ts">
  import type { CreatureView } from "../api/types";
  import CreatureShape from "./CreatureShape.svelte";

  const { creature, size }: { creature: CreatureView; size: number } = $props();
</script>

<svg width={size} height={size} viewBox="-20 -20 40 40" aria-hidden="true">
  <CreatureShape {creature} />
</svg>
