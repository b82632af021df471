<!-- @component A map's picture, cut to the map's edges, with the lines of the grid over it. -->
<script lang="ts">
  import type { PicturePart, PictureTable } from "../../api/prep/maps";
  import { Picture } from "../../api/pictures.svelte";
  import ExploredPart from "./ExploredPart.svelte";
  import type { Grid } from "../cells/grid";
  import { SIDE } from "../cells/places";
  import { tile } from "./tiles";

  interface Props {
    picture?: PictureTable | null;
    /** Under fog, a player has these in place of the picture. */
    parts?: PicturePart[];
    grid: Grid;
  }
  const { picture, parts = [], grid }: Props = $props();
  // The small one comes at once, and stands in while the other is on its way.
  const sketch = new Picture(() => picture?.id, "small");
  const whole = new Picture(() => picture?.id);
  let decoded = $state<string>();

  const place = $derived(
    picture && {
      x: picture.left * SIDE,
      y: picture.top * SIDE,
      width: picture.width * SIDE,
      height: picture.height * SIDE,
      preserveAspectRatio: "none",
    },
  );
  const id = $props.id();
  const { width, height } = $derived(grid.extent);
</script>

<clipPath {id}><path d={grid.edge} /></clipPath>
<g clip-path="url(#{id})">
  {#if sketch.url && (!decoded || decoded !== whole.url)}<image href={sketch.url} {...place} />{/if}
  {#if whole.url}
    <image data-picture href={whole.url} {...place} onload={() => (decoded = whole.url)} />
  {/if}
  {#each parts as part (`${part.column} ${part.row}`)}<ExploredPart {part} />{/each}
  <rect {width} {height} fill={tile(grid, "lines")} />
</g>
{#if whole.problem}
  <text y={height + 18}>The map’s picture is not shown. {whole.problem}</text>
{/if}

<style>
  text {
    fill: var(--muted);
    font-size: 13px;
  }
</style>
