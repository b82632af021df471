<!-- @component What is landing on a creature's card. It lies over the card, which is positioned. -->
<script lang="ts">
  import { getScreen } from "../fight/screen.svelte";
  import ImpactMark from "./ImpactMark.svelte";
  import { Landing } from "./landing.svelte";

  const { id, size }: { id: string; size: number } = $props();
  const landing = new Landing(getScreen().table);
</script>

{#each landing.marks.filter(({ on }) => on === id) as mark (mark)}
  <span style:color="var(--{mark.look})"></span>
  <svg width={size} height={size} viewBox="-20 -20 40 40" aria-hidden="true">
    <ImpactMark look={mark.look} />
  </svg>
{/each}

<style>
  span {
    position: absolute;
    inset: -1px;
    border: 1px solid;
    border-radius: var(--radius);
    animation: wash 1400ms both;
    background: linear-gradient(
      90deg,
      color-mix(in srgb, currentColor 25%, transparent),
      #0000 70%
    );
    pointer-events: none;
  }

  /* With no inset of its own it lies at the start of its row, over the creature's picture. */
  svg {
    position: absolute;
    z-index: 1;
    overflow: visible;
    pointer-events: none;
    scale: 1.15;
  }

  @keyframes wash {
    from,
    to {
      opacity: 0;
    }

    12%,
    65% {
      opacity: 1;
    }
  }
</style>
