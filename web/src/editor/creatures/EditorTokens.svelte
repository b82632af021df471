<!-- @component The creatures on the editor's map. -->
<script lang="ts">
  import { Clock, EyeOff } from "@lucide/svelte";
  import { getGrid } from "../../map/cells/grid";
  import EditorToken from "./EditorToken.svelte";
  import { getEditing } from "../editing.svelte";
  import { isBrush } from "../map/tools";

  const { moving }: { moving?: string } = $props();
  const editing = getEditing();
  const grid = getGrid();
</script>

<g class={{ inert: isBrush(editing.tool) }} aria-hidden="true">
  {#each editing.draft.pieces as piece (piece.id)}
    {#if piece.at}
      {const { name, icon, size, problem } = $derived(editing.lookOf(piece))}
      {const { x, y } = $derived(grid.centre(piece.at, size))}
      {const { outline, scale } = $derived(grid.body(size))}
      {const number = $derived(/ (\d+)$/.exec(name)?.[1])}
      <g
        class={[
          "piece",
          {
            problem,
            late: piece.arrives,
            moving: piece.id === moving,
            selected: piece.id === editing.selected,
          },
        ]}
        data-id={piece.id}
        transform="translate({x} {y}) scale({scale})"
      >
        <title>{name}</title>
        <path d={outline} transform="scale({1 / scale})" />
        <EditorToken
          team={piece.team}
          {icon}
          portrait={piece.portrait}
          hidden={piece.hidden}
          neutral={piece.neutral}
        />
        {#if piece.hidden}
          <circle cx="13" cy="-13" r="7" />
          <EyeOff x={8} y={-18} size={10} color="var(--text)" />
        {/if}
        {#if piece.arrives}
          <circle cx="-13" cy="-13" r="7" />
          <Clock x={-18} y={-18} size={10} color="var(--info)" />
        {/if}
        {#if number}<text x="14" y="18">{number}</text>{/if}
      </g>
    {/if}
  {/each}
</g>

<style>
  .inert {
    pointer-events: none;
  }

  .piece {
    cursor: move;
  }

  .moving,
  .late {
    opacity: 0.6;
  }

  path {
    stroke-linejoin: round;
    fill: transparent;
    stroke-width: 2;

    .piece:hover & {
      fill: var(--amber-glow);
    }

    .selected & {
      stroke: var(--text);
    }

    .problem & {
      fill: color-mix(in srgb, var(--bad) 35%, transparent);
      stroke: var(--bad);
    }
  }

  circle {
    fill: var(--void);
    stroke: var(--line-strong);
  }

  text {
    fill: var(--text);
    font: 700 12px var(--display);
    paint-order: stroke;
    stroke: var(--void);
    stroke-width: 3;
    text-anchor: middle;
  }
</style>
