<script lang="ts">
  import type { ObjectView } from "../api/types";
  import ObjectShape from "./ObjectShape.svelte";

  const { thing, size }: { thing: Pick<ObjectView, "icon" | "state" | "hidden">; size: number } =
    $props();
</script>

<svg viewBox="-20 -20 40 40" width={size} height={size} aria-hidden="true">
  <ObjectShape {thing} />
</svg>
