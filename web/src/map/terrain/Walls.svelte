<!-- @component Walls, windows and doors that run freely among the squares. -->
<script lang="ts">
  import type { Plan } from "../../api/prep/maps";
  import { SIDE } from "../cells/places";

  const { plan, width, height }: { plan: Plan; width: number; height: number } = $props();

  // Lines may run past an edge, once a map has shrunk. One that lies along it is drawn whole.
  const MARGIN = 6;
  const id = $props.id();

  const scaled = (run: number[]) => run.map((n) => Math.round(n * SIDE * 10) / 10);
  const along = (runs: number[][] = []) => runs.map((run) => `M${scaled(run).join(" ")}`).join("");
  const ends = (runs: number[][] = []) =>
    along(runs.flatMap((run) => [run.slice(0, 2), run.slice(-2)].map((end) => [...end, ...end])));

  const walls = $derived(along(plan.walls));
  const windows = $derived(along(plan.windows));
  const doors = $derived(along(plan.doors));
  const open = $derived(along(plan.open_doors));
  const posts = $derived(ends(plan.doors) + ends(plan.open_doors));
</script>

<clipPath {id}>
  <rect x={-MARGIN} y={-MARGIN} width={width + 2 * MARGIN} height={height + 2 * MARGIN} />
</clipPath>
<g clip-path="url(#{id})">
  <path class="shade" d={walls + windows} />
  <path class="walls" d={walls} />
  <path class="pane" d={windows} />
  <path class="glint" d={windows} />
  <path class="frame" d={doors} />
  <path class="leaf" d={doors} />
  <path class="threshold" d={open} />
  <path class="open" d={open} />
  <path class="posts" d={posts} />
</g>

<style>
  g {
    fill: none;
    pointer-events: none;
    stroke-linejoin: round;
  }

  .shade,
  .threshold {
    stroke: #070b11a0;
    stroke-linecap: round;
    stroke-width: 6.5;
  }

  .walls {
    stroke: color-mix(in srgb, var(--wall-edge) 70%, var(--text));
    stroke-linecap: round;
    stroke-width: 3;
  }

  .pane {
    stroke: var(--glass);
    stroke-width: 5;
  }

  .glint {
    stroke: color-mix(in srgb, var(--glass) 30%, var(--void));
    stroke-width: 2.5;
  }

  .frame {
    stroke: var(--void);
    stroke-width: 10;
  }

  .leaf {
    stroke: var(--door);
    stroke-width: 7;
  }

  .open {
    stroke: var(--door);
    stroke-dasharray: 2 4;
    stroke-width: 2.5;
  }

  .posts {
    stroke: color-mix(in srgb, var(--door) 55%, var(--text));
    stroke-linecap: round;
    stroke-width: 8;
  }
</style>
