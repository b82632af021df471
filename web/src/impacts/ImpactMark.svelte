<!--
  @component Biotics, tech, fire or a breaking shield, as SVG about one square across, centred on 0,0.
  Each has a shape of its own. With reduced motion nothing is animated, and it stands as it is drawn.
-->
<script lang="ts">
  import type { Look } from "./landing.svelte";

  const FLAME = "M0 0c-8 0-9-8-5-14 0 3 2 4 3 4-1-6 1-11 5-15-1 7 5 10 5 17 0 5-3 8-8 8z";
  const FLAMES = [
    { x: -14, y: 17, size: 0.9 },
    { x: 14, y: 17, size: 1 },
    { x: 0, y: 21, size: 1.05 },
  ];

  /** One that is `bare` has no glow, since it lies on an area of its colour. */
  const { look, bare }: { look: Look; bare?: true } = $props();
  const round = (count: number) => Array.from({ length: count }, (_, i) => (360 * i) / count);
</script>

<g class={[look, { bare }]} data-impact={look} style:color="var(--{look})">
  {#if look === "biotic"}
    <circle class="glow" r="24" />
    <g class="swirl">
      {#each round(5) as angle}
        <path transform="rotate({angle})" d="M0-28C17-27 24-9 11 5 18-9 13-22 0-28z" />
      {/each}
    </g>
  {:else if look === "tech"}
    <path class="glow" d="M-12-21h24l12 21-12 21h-24l-12-21z" />
    {#each round(6) as angle, i}
      <g transform="rotate({angle})">
        <path class="bolt" style:--late="{(i % 3) * 70}ms" d="M2-8l-6-10h4l-4-15 10 18h-4z" />
      </g>
    {/each}
  {:else if look === "fire"}
    <circle class="glow" r="22" />
    {#each FLAMES as { x, y, size }, i}
      <g transform="translate({x} {y}) scale({size})">
        <g class="flame" style:--late="{i * 90}ms">
          <path d={FLAME} />
          <path class="core" d={FLAME} transform="scale(0.5)" />
        </g>
      </g>
    {/each}
  {:else}
    <circle class="shell" r="23" />
    {#each round(9) as angle, i}
      <g transform="rotate({angle + (i % 2) * 6})">
        <path class="shard" d={i % 2 ? "M-6-27l11-3-3 10z" : "M-7-24l5-9 8 9z"} />
      </g>
    {/each}
  {/if}
</g>

<style>
  [data-impact] {
    animation: appear 1200ms calc(var(--delay, 0ms) + 150ms) both;
    fill: currentColor;
    paint-order: stroke;
    pointer-events: none;
    stroke: var(--void);
    stroke-linejoin: round;
    stroke-width: 1.6;
  }

  .glow {
    fill-opacity: 0.25;
    stroke: currentColor;
    stroke-opacity: 0.6;
    stroke-width: 1;
  }

  .bare .glow {
    display: none;
  }

  .swirl {
    animation: swirl 1350ms var(--delay, 0ms) ease-out both;
  }

  .bolt {
    animation: crackle 400ms calc(var(--delay, 0ms) + var(--late)) steps(1) 4;
  }

  .flame {
    animation: blaze 1300ms calc(var(--delay, 0ms) + var(--late)) ease-out both;
  }

  .core {
    fill: var(--fire-core);
    stroke: none;
  }

  /* It follows whatever broke it. */
  .shield,
  .barrier {
    --delay: 250ms;
  }

  .shell {
    animation: shell 1200ms var(--delay) both;
    fill: none;
    stroke: currentColor;
    stroke-dasharray: 10 6;
    stroke-width: 2;
  }

  .shard {
    animation: scatter 900ms calc(var(--delay) + 350ms) ease-out both;
  }

  @keyframes appear {
    from,
    to {
      opacity: 0;
    }

    10%,
    70% {
      opacity: 1;
    }
  }

  @keyframes swirl {
    from {
      rotate: -200deg;
      scale: 1.6;
    }

    to {
      scale: 0.8;
    }
  }

  @keyframes crackle {
    50% {
      scale: -1 1.15;
    }
  }

  @keyframes blaze {
    from {
      scale: 0.6 0.1;
    }

    35% {
      scale: 1.1 1.4;
    }

    to {
      scale: 0.7 1.3;
      translate: 0 -12px;
    }
  }

  @keyframes shell {
    from,
    28% {
      fill: color-mix(in srgb, currentColor 35%, transparent);
      stroke-dasharray: 16 0;
    }

    45%,
    to {
      opacity: 0;
    }
  }

  @keyframes scatter {
    from {
      translate: 0 7px;
    }

    to {
      translate: 0 -18px;
    }
  }
</style>
