<!-- @component Adds or takes away a row or a column at each edge of the map. -->
<script lang="ts">
  import { Minus, Plus } from "@lucide/svelte";
  import { getEditing } from "../editing.svelte";
  import { resized, sizeOf, STILL } from "./painting";

  const EDGES = [
    { name: "Top", side: "height", line: "row", first: true },
    { name: "Left", side: "width", line: "column", first: true },
    { name: "Bottom", side: "height", line: "row", first: false },
    { name: "Right", side: "width", line: "column", first: false },
  ] as const;

  const editing = getEditing();
  const size = $derived(sizeOf(editing.map!));
  const { stride, tiling } = $derived(editing.grid);
  const paired = $derived(EDGES.find(({ line, first }) => first && stride[line] > 1));

  function grow({ side, line, first }: (typeof EDGES)[number], by: number) {
    const grown = { ...size, [side]: size[side] + by };
    const step = first ? { ...STILL, [line]: by } : STILL;
    editing.useMap(resized(editing.map!, grown.width, grown.height, step), step);
  }
</script>

<div class="edges">
  {#each EDGES as edge (edge.name)}
    {const { name, side, line, first } = $derived(edge)}
    {const by = $derived(first ? stride[line] : 1)}
    {const lines = $derived(by > 1 ? `two ${line}s` : `a ${line}`)}
    <div class="row">
      <span class="grow">{name}</span>
      <button
        class="button square"
        aria-label="Take {lines} off the {name.toLowerCase()}"
        data-repeats
        disabled={size[side] <= by}
        onclick={() => grow(edge, -by)}
      >
        <Minus size={14} />
      </button>
      <button
        class="button square"
        aria-label="Add {lines} at the {name.toLowerCase()}"
        data-repeats
        disabled={size[side] + by > editing.choices.longest_side}
        onclick={() => grow(edge, by)}
      >
        <Plus size={14} />
      </button>
    </div>
  {/each}
</div>
<p class="muted">
  In {tiling.noun}. Whatever is on the map keeps its place on the ground.
  {#if paired}
    Every other {paired.line} is offset, so the {paired.name.toLowerCase()} moves by two at a time.
  {/if}
</p>

<style>
  p {
    font-size: 12px;
  }

  .edges {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px 16px;
  }

  .row {
    gap: 4px;
  }
</style>
