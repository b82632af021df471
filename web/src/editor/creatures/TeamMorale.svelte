<!-- @component When a whole team breaks. -->
<script lang="ts">
  import PointFields from "../../morale/PointFields.svelte";
  import type { Point } from "../../morale/points";
  import { getEditing } from "../editing.svelte";

  const { team }: { team: string } = $props();
  const editing = getEditing();
  const { morale, pieces } = $derived(editing.draft);
  const set = $derived(morale[team]);
  const point = $derived(
    set && { percent: set.down ?? null, leader: set.leader ?? null, then: set.then },
  );
  const leaders = $derived(
    pieces
      .filter((piece) => piece.team === team || piece.id === set?.leader)
      .map((piece) => ({ id: piece.id, name: editing.lookOf(piece).name })),
  );

  function change(point?: Point) {
    const { [team]: _, ...others } = morale;
    const own = point && { down: point.percent, leader: point.leader, then: point.then };
    editing.change({ morale: own ? { ...others, [team]: own } : others }, `${team} morale`);
  }
</script>

<div>
  <PointFields {point} {leaders} onchange={change} />
</div>

<style>
  div {
    padding: 4px 12px 2px;
  }
</style>
