<!-- @component A creature's picture inside its team's shape, as SVG centred on 0,0. -->
<script lang="ts">
  import { NO_SIDE } from "../../creature/teams";
  import TeamShape from "../../creature/TeamShape.svelte";
  import { getEditing } from "../editing.svelte";

  interface Props {
    team: string;
    icon?: string;
    portrait?: string | null;
    hidden?: boolean;
    neutral?: boolean;
  }
  const { team, icon, portrait, hidden, neutral }: Props = $props();
  const editing = getEditing();
  const { shape, colour } = $derived(neutral ? NO_SIDE : editing.look(team));
</script>

<g class={{ hidden }} style:color={colour}><TeamShape {shape} {icon} {portrait} /></g>

<style>
  .hidden {
    --shape-opacity: 0.4;
    --shape-dashes: 4 3;
  }
</style>
