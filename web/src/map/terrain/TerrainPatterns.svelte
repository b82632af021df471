<!-- @component The art for each kind of cell, as SVG patterns that terrain is filled with. -->
<script lang="ts">
  import { getGrid } from "../cells/grid";
  import type { Art, Look } from "../looks/look";
  import { filled, inset, lined, oval } from "../looks/marks";
  import { grade } from "../looks/props";
  import CellPattern from "./CellPattern.svelte";

  const { look }: { look: Look } = $props();
  const { tiling } = getGrid();

  const lit: Art = (_, corners) => [
    filled(inset(corners, 0.9), "var(--amber)", 0.11),
    filled(oval(0, 0, 2.2), "var(--amber)"),
  ];
  const evac: Art = (_, corners) => [
    filled(inset(corners, 1), "var(--good)", 0.14),
    lined("M0-9l7 8h-4v6h-6v-6h-4zM-6 9h12", "var(--good)", 1.5, 0.7),
  ];
</script>

<defs>
  <CellPattern id="lit" art={lit} />
  <CellPattern id="evac" art={evac} />
  <CellPattern id="lines" art={() => []} seam="#0d141d59" />
  <CellPattern id="floor" {look} art={look.floor} span={8} ground={look.ground} seam={look.seam} />
  <CellPattern id="wall" {look} art={look.wall.art} span={4} ground={look.wall.top} />
  <CellPattern id="difficult" {look} art={look.difficult} span={4} />
  {#each look.cover as art, n (art)}
    <CellPattern
      id="cover-{n + 1}"
      {look}
      art={(chance, corners) => [...art(chance, corners), ...grade(n + 1)]}
      span={4}
      scale={tiling.room}
    />
  {/each}
  <radialGradient id="puff">
    <stop offset="0.25" stop-color="var(--smoke)" stop-opacity="0.27" />
    <stop offset="1" stop-color="var(--smoke)" stop-opacity="0" />
  </radialGradient>
  <g id="smoke">
    <circle cx="-8" cy="-6" r="22" fill="url(#puff)" />
    <circle cx="9" cy="-8" r="18" fill="url(#puff)" />
    <circle cx="-9" cy="9" r="17" fill="url(#puff)" />
    <circle cx="8" cy="7" r="22" fill="url(#puff)" />
    <path
      d="M-13-4q5-4 10-1t11-2M-7 6q5-4 10-1t11-2"
      fill="none"
      stroke="var(--smoke)"
      stroke-width="1.4"
      stroke-linecap="round"
      opacity="0.4"
    />
  </g>
</defs>
