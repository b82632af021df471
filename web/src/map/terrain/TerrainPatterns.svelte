<!-- @component The art for each kind of square, as SVG patterns that terrain is filled with. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { getGrid } from "../cells/grid";
  import type { Point } from "../cells/places";

  const grid = getGrid();
  const { period } = grid.tiling;
  const [first, next] = [0, period].map((n) => grid.centre({ column: n, row: n })) as [
    Point,
    Point,
  ];
  const middles = Array.from({ length: (period + 1) ** 2 }, (_, n) =>
    grid.centre({ column: (n % (period + 1)) - 1, row: Math.floor(n / (period + 1)) - 1 }),
  );
</script>

{#snippet tile(id: string, art: Snippet, turned = false)}
  <pattern
    id="tile-{id}"
    width={next.x - first.x}
    height={next.y - first.y}
    patternUnits="userSpaceOnUse"
  >
    {#each middles as { x, y }}<g
        transform="translate({x} {y}) rotate({turned ? 90 : 0}) translate(-20 -20)"
      >
        {@render art()}
      </g>{/each}
  </pattern>
{/snippet}

{#snippet floor()}<path
    d={grid.body().outline}
    transform="translate(20 20)"
    fill="var(--floor)"
    stroke="var(--floor-seam)"
    stroke-width="1.2"
  />{/snippet}

{#snippet lines()}<path
    d={grid.body().outline}
    transform="translate(20 20)"
    fill="none"
    stroke="#0d141d40"
  />{/snippet}

{#snippet wall()}
  <rect width="40" height="40" fill="var(--wall)" />
  <path
    d="M-10 10l20-20M-10 20l30-30M-10 30l40-40M-10 40l50-50M-10 50l60-60M0 50l50-50M10 50l40-40M20 50l30-30M30 50l20-20"
    stroke="var(--wall-edge)"
    stroke-width="1"
    opacity="0.25"
  />
{/snippet}

<!-- More cover is bigger, brighter and has more chevrons. -->
{#snippet cover1()}
  <rect x="10" y="12" width="22" height="20" rx="3" fill="#0007" />
  <rect class="crate" x="9" y="10" width="22" height="20" rx="3" style:--solid="35%" />
  <path class="chevrons" d="M15 22l5-4 5 4" />
{/snippet}

{#snippet cover2()}
  <rect x="7" y="8" width="29" height="29" rx="3" fill="#0007" />
  <rect class="crate" x="5.5" y="5.5" width="29" height="29" rx="3" style:--solid="75%" />
  <path class="chevrons" d="M14 19l6-4.5 6 4.5M14 25.5l6-4.5 6 4.5" />
{/snippet}

{#snippet cover3()}
  <path class="crate tall" d="M7 2h26l5 5v26l-5 5H7l-5-5V7z" />
  <path class="chevrons" d="M13 16l7-5 7 5M13 22.5l7-5 7 5M13 29l7-5 7 5" />
{/snippet}

{#snippet rubble()}
  <rect width="40" height="40" fill="var(--rubble)" opacity="0.13" />
  <path
    fill="var(--rubble)"
    d="M5 9l6-4 4 5-6 4zM24 22l8-2 3 7-8 3zM9 28l6-2 1 7-5 1z"
    opacity="0.8"
  />
  <path
    fill="var(--rubble)"
    d="M26 7l6 1-2 6zM17 17l4 1-2 4zM21 33l4 1-3 3zM4 19l3 1-2 3zM34 15l3 1-2 2z"
    opacity="0.55"
  />
{/snippet}

{#snippet glass()}
  <rect y="13" width="40" height="14" fill="var(--glass)" opacity="0.22" />
  <path d="M0 13h40M0 27h40" stroke="var(--glass)" stroke-width="1.5" />
  <path d="M10 24l7-8M16 24l4-4.5M26 24l6-8" stroke="var(--glass)" opacity="0.8" />
{/snippet}

{#snippet jambs()}
  <path d="M0 8h4v24H0zM36 8h4v24h-4z" fill="var(--door)" />
{/snippet}

{#snippet shut()}
  <path class="leaves" d="M4 12h32v16H4zM22 12v5l-4 6v5" />
  <path d="M9 17v6M13 17v6M27 17v6M31 17v6" stroke="var(--door)" />
  {@render jambs()}
{/snippet}

{#snippet open()}
  <path d="M4 14h32M4 26h32" stroke="var(--door)" stroke-dasharray="2 4" opacity="0.7" />
  {@render jambs()}
{/snippet}

{#snippet evac()}
  <rect width="40" height="40" fill="var(--good)" opacity="0.12" />
  <g fill="none" stroke="var(--good)" stroke-width="1.5" stroke-linejoin="round" opacity="0.6">
    <path d="M20 11l7 8h-4v6h-6v-6h-4zM14 29h12" />
  </g>
{/snippet}

{#snippet lit()}
  <rect x="2" y="2" width="36" height="36" rx="3" fill="var(--amber)" opacity="0.07" />
  <circle cx="20" cy="20" r="2" fill="var(--amber)" opacity="0.85" />
{/snippet}

<defs>
  {@render tile("lit", lit)}
  {@render tile("floor", floor)}
  {@render tile("lines", lines)}
  {@render tile("wall", wall)}
  {@render tile("cover-1", cover1)}
  {@render tile("cover-2", cover2)}
  {@render tile("cover-3", cover3)}
  {@render tile("rubble", rubble)}
  {@render tile("evac", evac)}
  {#each Object.entries({ glass, shut, open }) as [id, art] (id)}
    {@render tile(`${id}-across`, art)}
    {@render tile(`${id}-down`, art, true)}
  {/each}
  <radialGradient id="puff">
    <stop offset="0.3" stop-color="var(--smoke)" stop-opacity="0.34" />
    <stop offset="1" stop-color="var(--smoke)" stop-opacity="0" />
  </radialGradient>
  <g id="smoke">
    <circle cx="14" cy="16" r="22" fill="url(#puff)" />
    <circle cx="27" cy="25" r="22" fill="url(#puff)" />
    <path
      d="M9 17q4-4 8-1t9-2M14 26q4-4 8-1t9-2"
      fill="none"
      stroke="var(--smoke)"
      stroke-width="1.5"
      stroke-linecap="round"
      opacity="0.7"
    />
  </g>
</defs>

<style>
  .crate {
    fill: color-mix(in srgb, var(--cover) var(--solid), var(--floor));
    stroke: color-mix(in srgb, var(--cover-edge) calc(var(--solid) / 2 + 30%), var(--floor));
    stroke-width: 1.5;
  }

  .tall {
    fill: color-mix(in srgb, var(--cover) 85%, var(--cover-edge));
    stroke: var(--cover-edge);
  }

  .chevrons {
    fill: none;
    stroke: var(--cover-edge);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
  }

  .leaves {
    fill: color-mix(in srgb, var(--door) 35%, var(--void));
    stroke: var(--door);
    stroke-width: 1.5;
  }
</style>
