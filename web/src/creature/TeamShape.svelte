<!-- @component A portrait, or else an emblem, inside a team's shape. It is SVG centred on 0,0. -->
<script lang="ts">
  import { portraitAt } from "../api/portraits.svelte";
  import Icon from "../ui/Icon.svelte";
  import { PORTRAIT_SIDE as SIDE } from "./teams";

  interface Props {
    shape: string;
    icon?: string;
    portrait?: string | null;
  }
  const { shape, icon, portrait }: Props = $props();
  const picture = portraitAt(() => portrait);
  const clip = $props.id();
</script>

{#if picture.url}
  <clipPath id={clip}><path d={shape} /></clipPath>
  <path class="shape" d={shape} />
  <image
    href={picture.url}
    x={-SIDE / 2}
    y={-SIDE / 2}
    width={SIDE}
    height={SIDE}
    clip-path="url(#{clip})"
  />
  <!-- Dark on both sides of the outline, so that it stands out from any picture. -->
  <path class="edging" d={shape} />
  <path class="shape outline" d={shape} />
{:else}
  <path class="shape" d={shape} />
  {#if icon !== undefined}<Icon word={icon} x={-8.5} y={-8.5} size={17} color="var(--text)" />{/if}
{/if}

<style>
  path {
    stroke-linejoin: round;
  }

  .shape {
    fill: var(--shape-fill, color-mix(in srgb, currentColor 28%, var(--void)));
    fill-opacity: var(--shape-opacity, 1);
    stroke: currentColor;
    stroke-dasharray: var(--shape-dashes, none);
    stroke-width: 2;
  }

  image {
    opacity: var(--shape-opacity, 1);
    filter: var(--portrait-filter, none);
  }

  .edging {
    fill: none;
    stroke: var(--void);
    stroke-width: 4.4;
  }

  .outline {
    fill: none;
    stroke-width: 2.4;
  }
</style>
