<!-- @component A map's picture, cut to the map's edges, with the lines of the grid over it. -->
<script lang="ts">
  import type { PicturePart, PictureTable } from "../../api/maps";
  import { Picture } from "../../api/pictures.svelte";
  import ExploredPart from "./ExploredPart.svelte";
  import { SIDE } from "../squares";

  interface Props {
    picture?: PictureTable | null;
    /** Under fog, a player has these in place of the picture. */
    parts?: PicturePart[];
    columns: number;
    rows: number;
  }
  const { picture, parts = [], columns, rows }: Props = $props();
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
  const [width, height] = $derived([columns * SIDE, rows * SIDE]);
  const lines = $derived(
    [
      ...Array.from({ length: columns - 1 }, (_, n) => `M${(n + 1) * SIDE} 0v${height}`),
      ...Array.from({ length: rows - 1 }, (_, n) => `M0 ${(n + 1) * SIDE}h${width}`),
    ].join(""),
  );
</script>

<svg {width} {height}>
  {#if sketch.url && (!decoded || decoded !== whole.url)}<image href={sketch.url} {...place} />{/if}
  {#if whole.url}
    <image data-picture href={whole.url} {...place} onload={() => (decoded = whole.url)} />
  {/if}
  {#each parts as part (`${part.column} ${part.row}`)}<ExploredPart {part} />{/each}
  <path d={lines} />
</svg>
{#if whole.problem}
  <text y={height + 18}>The map’s picture is not shown. {whole.problem}</text>
{/if}

<style>
  path {
    stroke: #0d141d59;
  }

  text {
    fill: var(--muted);
    font-size: 13px;
  }
</style>
