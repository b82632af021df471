<!-- @component What a press on the map will do. -->
<script lang="ts">
  import { getEditing } from "../editing.svelte";
  import { SELECT } from "./tools";

  const HOW = {
    paint: "Drag to paint. Shift-drag, or two fingers, moves the map.",
    evac: "Drag to mark where the party must get to. Start inside it to rub it out.",
    entry: "Drag over a square for each of the party. Start on one to rub it out.",
    area: "Drag over the squares that set it off. Start on one to rub it out.",
    spot: "Pick a square for it.",
    line: "Drag from one corner of a square to another.",
    eraser: "Drag across a thin wall, door or window.",
    swap: "Pick a window to make it a door, or a door to make it a window.",
    place: "Pick a square for it.",
  };
  const editing = getEditing();
  const { tool, draft } = $derived(editing);
</script>

<div class="row">
  <p class="grow muted" aria-live="polite">
    {#if tool.kind !== "select"}
      <strong>{tool.kind === "place" ? tool.recruit.likeness.name : tool.name}.</strong>
      {#if tool.kind === "spot"}{tool.about}{/if}
      {tool.kind === "spot" && tool.block ? "Drag from corner to corner." : HOW[tool.kind]}
    {:else if draft.pieces.length}
      Drag anything to move it, or the floor to move the map.
    {:else}
      Pick a brush to paint the ground, then bring in the squad and its enemies.
    {/if}
  </p>
  {#if tool.kind !== "select"}
    <button class="button quiet" onclick={() => (editing.tool = SELECT)}>Done</button>
  {/if}
</div>

<style>
  div {
    flex: none;
    height: calc(var(--control) + 4px);
    padding: 0 4px 0 12px;
    border-top: 1px solid var(--line);
    background: var(--panel);
    font-size: 12px;
    line-height: 1.25;
  }

  strong {
    color: var(--text);
  }
</style>
