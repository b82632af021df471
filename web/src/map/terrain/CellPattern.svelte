<!-- @component An SVG pattern with some art on each cell. It repeats after `span` cells each way. -->
<script lang="ts">
  import { getGrid } from "../cells/grid";
  import { SIDE } from "../cells/places";
  import { Chance } from "../looks/chance";
  import type { Art, Look, Mark } from "../looks/look";
  import { tileId } from "./tiles";

  interface Props {
    id: string;
    art: Art;
    /** Whose art it is, if it differs from look to look. */
    look?: Look;
    span?: number;
    /** A colour under it all. Art with one may stray over the next cell. */
    ground?: string;
    /** The colour of the lines between cells. */
    seam?: string;
    scale?: number;
  }
  const grid = getGrid();
  const { corners, period } = grid.tiling;
  const { id, art, look, span = period, ground, seam, scale = 1 }: Props = $props();

  const size = $derived.by(() => {
    const [first, next] = [grid.centre("A1"), grid.centre({ column: span, row: span })];
    return { width: next.x - first.x, height: next.y - first.y };
  });
  // The cells of the next repeat on each side reach into this one.
  const places = $derived.by(() => {
    const reach = ground ? SIDE : SIDE / 2;
    const near = (at: number, length: number) => at > -reach && at < length + reach;
    return Array.from({ length: (span + 2) ** 2 }, (_, n) => ({
      column: (n % (span + 2)) - 1,
      row: Math.floor(n / (span + 2)) - 1,
    })).filter((at) => near(grid.centre(at).x, size.width) && near(grid.centre(at).y, size.height));
  });

  function marksOn(column: number, row: number): Mark[] {
    const chance = new Chance(
      { column: (column + span) % span, row: (row + span) % span },
      id.length,
    );
    return art(chance, corners).filter(({ d }) => d);
  }
</script>

<pattern
  id={tileId(grid, id, look)}
  {...size}
  patternUnits="userSpaceOnUse"
  stroke-linejoin="round"
>
  {#if ground}<rect
      x="-1"
      y="-1"
      width={size.width + 2}
      height={size.height + 2}
      fill={ground}
    />{/if}
  {#each places as at}
    {const { x, y } = $derived(grid.centre(at))}
    <g transform="translate({x} {y}) scale({scale})">
      {#each marksOn(at.column, at.row) as mark}<path {...mark} />{/each}
    </g>
  {/each}
  {#if seam}<path d={grid.each(places)} fill="none" stroke={seam} />{/if}
</pattern>
