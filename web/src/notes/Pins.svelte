<!-- @component The GM's pins. Each keeps to a corner, so that its square can still be pressed. -->
<script lang="ts">
  import { Pin } from "@lucide/svelte";
  import { getScreen } from "../fight/screen.svelte";
  import { getGrid } from "../map/cells/grid";
  import { openPin } from "./pinning.svelte";

  const screen = getScreen();
  const grid = getGrid();
</script>

{#each screen.view.gm?.notes.pins ?? [] as { at, text } (at)}
  {const { x, y } = $derived(grid.centre(at))}
  {const press = ({ currentTarget }: Event) =>
    (openPin.now = { at, anchor: currentTarget as Element })}
  <g
    class={{ passive: screen.aim.action }}
    role="button"
    tabindex="0"
    aria-label="Pin at {at}"
    aria-haspopup="dialog"
    transform="translate({x - 11} {y + 11})"
    onclick={press}
    onkeydown={(event) => (event.key === "Enter" || event.key === " ") && press(event)}
  >
    <title>{text}</title>
    <circle r="8.5" />
    <Pin x={-5.5} y={-5.5} size={11} strokeWidth={2.5} />
  </g>
{/each}

<style>
  g {
    outline: none;
    color: var(--void);
    cursor: pointer;
  }

  .passive {
    pointer-events: none;
  }

  circle {
    fill: var(--rare);
    stroke: var(--void);
    stroke-width: 1.5;
  }

  g:hover circle,
  g:focus-visible circle {
    fill: var(--text);
  }
</style>
