<!-- @component While exploring, a press on any square walks there, or up to it if it is a door. -->
<script lang="ts">
  import { getScreen } from "../fight/screen.svelte";
  import type { Camera } from "./camera.svelte";
  import { getGrid } from "./cells/grid";

  const { camera, walker }: { camera: Camera; walker: string } = $props();
  const { walking } = getScreen();
  const grid = getGrid();

  const under = (event: MouseEvent) => grid.nameAt(camera.under(event));

  function onpointermove(event: PointerEvent) {
    if (event.pointerType !== "touch" && !event.buttons) walking.point(walker, under(event));
  }

  $effect(() => () => walking.leave());
</script>

<!-- svelte-ignore a11y_click_events_have_key_events (the keyboard has the Move button) -->
<rect
  role="button"
  tabindex="-1"
  aria-label="Walk to a square"
  data-walks
  {...grid.extent}
  {onpointermove}
  onpointerleave={() => walking.leave()}
  onclick={(event) => walking.go(walker, under(event))}
/>

<style>
  rect {
    outline: none;
    cursor: pointer;
    fill: transparent;
  }
</style>
