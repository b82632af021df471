<!-- @component One who has yet to arrive: the outline of a token, as SVG centred on 0,0. -->
<script lang="ts">
  import type { GmView } from "../api/types";
  import { teamLook } from "../creature/teams";
  import Icon from "../ui/Icon.svelte";

  const { gm, team, icon }: { gm: GmView; team: string; icon: string } = $props();
  const { shape, colour } = $derived(teamLook(gm, team));
</script>

<path d={shape} stroke={colour} />
<Icon word={icon} x={-8.5} y={-8.5} size={17} color={colour} />

<style>
  path {
    fill: var(--void);
    fill-opacity: 0.6;
    stroke-width: 2;
    stroke-dasharray: 1 4;
    stroke-linecap: round;
  }
</style>
