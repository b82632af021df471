<!-- @component Lights the legal squares, and picks one with a pointer or the arrow keys. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { MapView } from "../api/types";
  import { getScreen } from "../fight/screen.svelte";
  import type { Camera } from "./camera.svelte";
  import {
    area,
    ARROWS,
    border,
    centre,
    place,
    placeAt,
    SIDE,
    squareName,
    within,
  } from "./squares";

  const { map, camera }: { map: MapView; camera: Camera } = $props();
  const screen = getScreen();
  const { aim } = screen;
  const lit = $derived([...aim.targets].map(place));
  const square = $derived(
    aim.pointed?.target ?? screen.view.combatants[screen.actor ?? ""]?.at ?? "A1",
  );
  const at = $derived(place(square));
  let cursor: SVGElement;

  const under = (event: MouseEvent) => squareName(within(map, placeAt(camera.under(event))));

  function onkeydown(event: KeyboardEvent) {
    const [across, down] = ARROWS[event.key] ?? [];
    if (event.key === "Enter" || event.key === " ") screen.pick(square, cursor);
    else if (across === undefined || down === undefined) return;
    else {
      const next = squareName(within(map, { column: at.column + across, row: at.row + down }));
      aim.point(next, cursor);
      camera.reveal(centre(next));
    }
    event.preventDefault();
  }

  function takeKeyboard(node: SVGElement) {
    if (aim.action && untrack(() => screen.input) === "keyboard") node.focus();
  }
</script>

<path data-lit d={area(lit)} fill="url(#tile-lit)" />
<path class="rim" d={border(lit)} />
<rect
  class="ground"
  role="button"
  tabindex="0"
  aria-label="Square {square}. The arrow keys choose another."
  data-squares
  data-repeats={aim.action?.block ? "" : "touch"}
  width={map.width * SIDE}
  height={map.height * SIDE}
  onpointermove={(event) => event.pointerType !== "touch" && aim.point(under(event), cursor)}
  onpointerleave={() => aim.leave()}
  onclick={(event) => screen.pick(under(event), cursor)}
  {onkeydown}
  {@attach takeKeyboard}
/>
<rect
  class={["cursor", { shown: aim.pointed, refused: aim.pointed && aim.preview?.reason }]}
  x={at.column * SIDE}
  y={at.row * SIDE}
  width={SIDE}
  height={SIDE}
  rx="3"
  bind:this={cursor}
/>

<style>
  .rim {
    stroke: var(--amber);
    stroke-linecap: square;
    stroke-width: 1.5;
    opacity: 0.8;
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
