<!-- @component Lights the legal squares, and picks one with a pointer or the arrow keys. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { getScreen } from "../fight/screen.svelte";
  import type { Camera } from "./camera.svelte";
  import { getGrid } from "./cells/grid";
  import { place, squareName } from "./cells/places";
  import { tile } from "./terrain/tiles";

  const { camera }: { camera: Camera } = $props();
  const screen = getScreen();
  const grid = getGrid();
  const { aim } = screen;
  const lit = $derived(grid.outline([...aim.targets]));
  const square = $derived(
    aim.pointed?.target ?? screen.view.combatants[screen.actor ?? ""]?.at ?? "A1",
  );
  let cursor: SVGElement;

  const under = (event: MouseEvent) => grid.nameAt(camera.under(event));

  function onkeydown(event: KeyboardEvent) {
    const next = grid.arrowed(place(square), event.key);
    if (event.key === "Enter" || event.key === " ") screen.pick(square, cursor);
    else if (!next) return;
    else {
      aim.point(squareName(next), cursor);
      camera.reveal(grid.centre(next));
    }
    event.preventDefault();
  }

  function takeKeyboard(node: SVGElement) {
    if (aim.action && untrack(() => screen.input) === "keyboard") node.focus();
  }
</script>

<path class="lit" data-lit d={lit} fill={tile(grid, "lit")} />
<rect
  class="ground"
  role="button"
  tabindex="0"
  aria-label="Square {square}. The arrow keys choose another."
  data-squares
  data-repeats={aim.action?.block ? "" : "touch"}
  {...grid.extent}
  onpointermove={(event) => event.pointerType !== "touch" && aim.point(under(event), cursor)}
  onpointerleave={() => aim.leave()}
  onclick={(event) => screen.pick(under(event), cursor)}
  {onkeydown}
  {@attach takeKeyboard}
/>
<path
  class={["cursor", { shown: aim.pointed, refused: aim.pointed && aim.preview?.reason }]}
  d={grid.each([square])}
  bind:this={cursor}
/>

<style>
  .lit {
    stroke: var(--amber);
    stroke-width: 1.5;
    stroke-opacity: 0.8;
  }

  .ground {
    outline: none;
    cursor: crosshair;
    fill: transparent;
  }

  .cursor {
    fill: var(--amber-glow);
    opacity: 0;
    pointer-events: none;
    stroke: var(--amber-bright);
    stroke-linejoin: round;
    stroke-width: 2.5;
  }

  .shown,
  .ground:focus-visible + .cursor {
    opacity: 1;
  }

  .refused {
    fill: none;
    stroke: var(--bad);
    stroke-dasharray: 5 4;
  }
</style>
