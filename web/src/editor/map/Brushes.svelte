<script lang="ts">
  import { Brush, DoorOpen, Eraser, MousePointer2, PaintBucket, Square } from "@lucide/svelte";
  import { lookOf } from "../../map/looks/looks";
  import Swatch from "../../map/terrain/Swatch.svelte";
  import { getEditing } from "../editing.svelte";
  import EntrySquares from "./EntrySquares.svelte";
  import { STILL } from "./painting";
  import * as tools from "./tools";

  const SHAPES = [
    { shape: "free", name: "Freehand", Picture: Brush },
    { shape: "outline", name: "Outline of a rectangle", Picture: Square },
    { shape: "box", name: "Filled rectangle", Picture: PaintBucket },
  ] as const;
  const LINES = [
    { layer: "walls", name: "Thin wall", colour: "wall-edge" },
    { layer: "doors", name: "Thin door", colour: "door" },
    { layer: "windows", name: "Window", colour: "glass" },
  ] as const;

  const editing = getEditing();
  const { grid } = $derived(editing);
  const [, cell] = $derived(grid.box([STILL]));
  const look = $derived(lookOf(editing.map));
  const inHand = $derived(tools.isBrush(editing.tool) ? editing.tool.name : editing.tool.kind);
  const choosing = (brush: tools.Brush) => ({
    title: brush.name,
    "aria-label": brush.name,
    "aria-pressed": inHand === brush.name,
    onclick: () => (editing.tool = brush),
  });
</script>

<div class="brushes" role="group" aria-label="Brushes">
  <div class="set">
    <button
      title="Select and move (Esc)"
      aria-label="Select"
      aria-pressed={inHand === "select"}
      onclick={() => (editing.tool = tools.SELECT)}
    >
      <MousePointer2 />
    </button>
  </div>
  <div class="set">
    {#each editing.choices.paints as { sign, name } (sign)}
      <button {...choosing({ kind: "paint", sign, name })}>
        <svg viewBox="0 0 40 40"><Swatch {look} shape={grid.shape} {sign} /></svg>
      </button>
    {/each}
    <button {...choosing(tools.EVAC)}>
      <svg viewBox="0 0 40 40"><Swatch {look} shape={grid.shape} sign="." evac /></svg>
    </button>
    <button {...choosing(tools.ENTRY)}>
      <svg viewBox="0 0 {cell.x} {cell.y}"><EntrySquares {grid} squares={["A1"]} /></svg>
    </button>
  </div>
  <div class="set">
    {#each SHAPES as { shape, name, Picture } (shape)}
      <button
        title={name}
        aria-label={name}
        aria-pressed={editing.shape === shape}
        disabled={!tools.coversSquares(editing.tool)}
        onclick={() => (editing.shape = shape)}
      >
        <Picture />
      </button>
    {/each}
  </div>
  <div class="set">
    {#each LINES as { layer, name, colour } (layer)}
      <button {...choosing({ kind: "line", layer, name })}>
        <svg viewBox="0 0 40 40" fill="var(--{colour})" stroke="var(--{colour})">
          <path
            d="M8 32L32 8"
            stroke-width={layer === "doors" ? 7 : 3}
            stroke-dasharray={layer === "windows" ? "5 4" : undefined}
          />
          <circle cx="8" cy="32" r="3.5" /><circle cx="32" cy="8" r="3.5" />
        </svg>
      </button>
    {/each}
    <button {...choosing({ kind: "swap", name: "Door or window" })}><DoorOpen /></button>
    <button {...choosing({ kind: "eraser", name: "Erase lines" })}><Eraser /></button>
  </div>
</div>

<style>
  .brushes {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    border-bottom: 1px solid var(--line);
    background: var(--panel);

    @media (width < 900px) {
      flex-wrap: nowrap;
      overflow-x: auto;
    }
  }

  .set {
    display: flex;
    gap: 2px;
    padding: 4px 8px;

    &:not(:last-child) {
      border-right: 1px solid var(--line);
    }
  }

  button {
    display: grid;
    place-items: center;
    width: var(--control);
    height: max(36px, var(--control));
    border-radius: var(--radius);
    color: var(--amber);

    &:hover {
      background: var(--amber-glow);
    }

    &[aria-pressed="true"] {
      background: var(--amber-glow);
      box-shadow: inset 0 0 0 2px var(--amber);
    }

    &:disabled {
      background: none;
      box-shadow: none;
      color: var(--line-strong);
      cursor: default;
    }
  }

  svg {
    width: 28px;
    height: 28px;
    filter: brightness(1.4);
  }
</style>
