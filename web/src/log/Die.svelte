<script lang="ts">
  import type { Face } from "../api/types";

  const SQUARE = "M5 3h18q2 0 2 2v18q0 2-2 2H5q-2 0-2-2V5q0-2 2-2z";
  const HEXAGON = "M14 1l11.5 6.5v13L14 27 2.5 20.5v-13z";
  const OUTLINES: Record<number, string> = {
    4: "M14 0l13.5 23.5H.5z",
    6: SQUARE,
    8: "M14 .5l13.5 13.5L14 27.5.5 14z",
    10: "M14 .5l12.5 11v6L14 27.5 1.5 17.5v-6z",
    12: "M14 1l13 9.5-5 15.5H6L1 10.5z",
  };

  const { die }: { die: Face } = $props();
  const { sides, face, kept, wild, extra } = $derived(die);
  const name = $derived(
    `${wild ? "Wild Die" : `d${sides}`}: ${face}${extra ? ", rolled again" : ""}${kept ? "" : ", dropped"}`,
  );
</script>

<svg class={{ wild, extra, dropped: !kept }} viewBox="0 0 28 28" role="img">
  <title>{name}</title>
  <path class="body" d={OUTLINES[sides] ?? HEXAGON} />
  <text x="14" y="18.5">{face}</text>
  {#if wild}<path class="star" d="M24-2l2 4 4 2-4 2-2 4-2-4-4-2 4-2z" />{/if}
  {#if !kept}<path d="M3 25L25 3" />{/if}
</svg>

<style>
  svg {
    width: 26px;
    height: 26px;
    overflow: visible;
    stroke: var(--faint);
    stroke-linejoin: round;
  }

  .body {
    fill: var(--void);
  }

  text {
    fill: var(--text);
    font: 700 13px var(--display);
    stroke: none;
    text-anchor: middle;
  }

  .wild {
    margin-right: 3px;

    .body {
      fill: var(--rare);
      stroke: var(--rare);
    }

    text {
      fill: var(--void);
    }
  }

  .star {
    fill: var(--text);
    stroke: var(--void);
  }

  .extra .body {
    stroke: var(--text);
    stroke-dasharray: 3 2;
  }

  .dropped {
    opacity: 0.5;
  }
</style>
