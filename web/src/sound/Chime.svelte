<!-- @component Chimes once for each thing that is asked of this seat while its page is open. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { callsAt } from "../api/story/story";
  import type { Table } from "../api/table.svelte";
  import { speaker } from "./speaker.svelte";

  const { table }: { table: Table } = $props();
  const { scene, round, phase, over, active, offers, question } = $derived(table.view!);
  const mine = $derived(table.seat?.combatants ?? []);

  const turns = $derived(
    phase === "fighting" && !over
      ? active.filter((id) => mine.includes(id) && offers[id]?.length)
      : ([] as string[]),
  );
  // What a creature is asked in its own turn follows from what its player has just pressed.
  const asked = $derived(
    question && phase === "fighting" && !active.includes(question.who) ? [question.text] : [],
  );
  const calls = $derived(
    callsAt(table).filter(({ rollers }) =>
      rollers.some(({ who, rolled }) => !rolled && mine.includes(who)),
    ),
  );

  let before: string[] | undefined;
  /** A turn that a reaction has interrupted is still the same turn. */
  const hadTurn = new Set<string>();
  const thisRound = $derived(`${scene} ${phase} ${round}`);

  $effect(() => {
    void thisRound;
    hadTurn.clear();
  });

  $effect(() => {
    void thisRound;
    const now = [...asked, ...calls.map(({ id }) => id)];
    const fresh = turns.some((id) => !hadTurn.has(id)) || now.some((id) => !before?.includes(id));
    if (fresh && before) untrack(() => speaker.chime());
    for (const id of turns) hadTurn.add(id);
    before = now;
  });
</script>
