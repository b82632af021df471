<!-- @component Adds or takes away a row or a column at each edge of the map. -->
<script lang="ts">
  import { Minus, Plus } from "@lucide/svelte";
  import { getEditing } from "../editing.svelte";
  import { resized, sizeOf } from "./painting";

  const EDGES = [
    { name: "Top", side: "height", line: "row", step: { column: 0, row: 1 } },
    { name: "Left", side: "width", line: "column", step: { column: 1, row: 0 } },
    { name: "Bottom", side: "height", line: "row", step: { column: 0, row: 0 } },
    { name: "Right", side: "width", line: "column", step: { column: 0, row: 0 } },
  ] as const;

  const editing = getEditing();
  const size = $derived(sizeOf(editing.map!));

  function grow({ side, step }: (typeof EDGES)[number], by: number) {
    const width = size.width + (side === "width" ? by : 0);
    const height = size.height + (side === "height" ? by : 0);
    const shift = { column: step.column * by, row: step.row * by };
    editing.useMap(resized(editing.map!, width, height, shift), shift);
  }
</script>

<div class="edges">
  {#each EDGES as edge (edge.name)}
    {const { name, side, line } = $derived(edge)}
    <div class="row">
      <span class="grow">{name}</span>
      <button
        class="button square"
        aria-label="Take a {line} off the {name.toLowerCase()}"
        data-repeats
        disabled={size[side] <= 1}
        onclick={() => grow(edge, -1)}
      >
        <Minus size={14} />
      </button>
      <button
        class="button square"
        aria-label="Add a {line} at the {name.toLowerCase()}"
        data-repeats
        disabled={size[side] >= editing.choices.longest_side}
        onclick={() => grow(edge, 1)}
      >
        <Plus size={14} />
      </button>
    </div>
  {/each}
</div>

<style>
  .edges {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px 16px;
  }

  .row {
    gap: 4px;
  }
</style>
