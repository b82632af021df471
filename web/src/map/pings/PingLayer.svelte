<!-- @component The map's layer for pings and the ruler. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { chatRoutes, type Ping } from "../../api/story/chat";
  import { getScreen } from "../../fight/screen.svelte";
  import type { Camera } from "../camera.svelte";
  import { getGrid } from "../cells/grid";
  import { attempt } from "../../ui/notices.svelte";
  import PingMark from "./PingMark.svelte";
  import { pointer } from "./pointer.svelte";

  const PING_MS = 4000;
  const LINE_MS = 8000;

  const { camera }: { camera: Camera } = $props();
  const screen = getScreen();
  const grid = getGrid();
  const api = chatRoutes(screen.view.id, screen.table.scene);
  let pings = $state.raw<Ping[]>([]);
  let length = $state("");

  $effect(() =>
    screen.table.on<Ping>("ping", (ping) => {
      pings = [...pings.filter(({ by }) => by !== ping.by), ping];
      const fade = () => (pings = pings.filter((other) => other !== ping));
      setTimeout(fade, ping.start ? LINE_MS : PING_MS);
      if (!screen.aim.action && !pointer.tool) camera.reveal(grid.centre(ping.square));
    }),
  );

  // A tool would cover the targets, and its squares mean nothing on the next map.
  $effect(() => {
    void screen.aim.action;
    return () => untrack(() => pointer.take());
  });

  $effect(() => {
    if (!pointer.ruler) return;
    let current = true;
    const { start, end } = pointer.ruler;
    api.measure({ start, end }).then(
      (measure) => current && (length = measure.length),
      () => current && (length = ""),
    );
    return () => (current = false);
  });

  const under = (event: MouseEvent) => grid.nameAt(camera.under(event));

  function press(square: string) {
    const { tool, ruler } = pointer;
    if (tool === "ping") {
      pointer.take();
      attempt(() => api.ping({ square }));
    } else if (ruler && !ruler.fixed) pointer.ruler = { ...ruler, end: square, fixed: true };
    else pointer.ruler = { start: square, end: square, fixed: false };
  }

  function onpointermove(event: PointerEvent) {
    const { ruler } = pointer;
    if (ruler && !ruler.fixed && event.pointerType !== "touch" && ruler.end !== under(event))
      pointer.ruler = { ...ruler, end: under(event) };
  }
</script>

<svelte:window onkeydown={({ key }) => key === "Escape" && pointer.take()} />

{#each pings as ping (ping)}
  <PingMark start={ping.start} end={ping.square} label={[ping.by, ping.length]} {camera} shared />
{/each}
{#if pointer.ruler}
  {const { start, end } = $derived(pointer.ruler)}
  <PingMark {start} {end} label={[start === end ? null : length]} {camera} />
{/if}
{#if pointer.tool}
  <rect
    role="presentation"
    data-pointing
    {...grid.extent}
    onclick={(event) => press(under(event))}
    {onpointermove}
  />
{/if}

<style>
  rect {
    cursor: crosshair;
    fill: transparent;
  }
</style>
