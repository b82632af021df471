<!-- @component A creature's picture inside its team's shape, as SVG centred on 0,0. -->
<script lang="ts">
  import { NO_SIDE } from "../../creature/teams";
  import Icon from "../../ui/Icon.svelte";
  import { getEditing } from "../editing.svelte";

  interface Props {
    team: string;
    icon?: string;
    hidden?: boolean;
    neutral?: boolean;
  }
  const { team, icon, hidden, neutral }: Props = $props();
  const editing = getEditing();
  const { shape, colour } = $derived(neutral ? NO_SIDE : editing.look(team));
</script>

<path class={{ hidden }} d={shape} style:color={colour} />
{#if icon !== undefined}<Icon word={icon} x={-8.5} y={-8.5} size={17} color="var(--text)" />{/if}

<style>
  path {
    fill: color-mix(in srgb, currentColor 28%, var(--void));
    stroke: currentColor;
    stroke-linejoin: round;
    stroke-width: 2;
  }

  .hidden {
    fill-opacity: 0.4;
    stroke-dasharray: 4 3;
  }
</style>
