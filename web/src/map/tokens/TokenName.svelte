<!-- @component A token's name. It is drawn over all the tokens, so a neighbour cannot hide it. -->
<script lang="ts">
  import type { CreatureView } from "../../api/types";
  import { getScreen } from "../../fight/screen.svelte";
  import { getGrid } from "../cells/grid";
  import type { Label } from "./labels";
  import { standAt, walk } from "./walk";

  interface Props {
    id: string;
    creature: CreatureView;
    at: string;
    label: Label;
  }
  const { id, creature, at, label }: Props = $props();
  const { table } = getScreen();
  const grid = getGrid();
  const { size, down } = $derived(creature);
</script>

<text
  class={{ down }}
  x={label.x}
  y={label.y}
  style:translate={standAt(grid, at, size)}
  {@attach walk(grid, table, id, size)}
>
  {label.text}
</text>

<style>
  text {
    dominant-baseline: central;
    fill: var(--text);
    font: 600 12px var(--display);
    paint-order: stroke;
    stroke: var(--void);
    stroke-linejoin: round;
    stroke-width: 3.5;
    text-anchor: middle;
  }

  .down {
    fill: var(--faint);
  }
</style>
