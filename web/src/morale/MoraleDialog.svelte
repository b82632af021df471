<!-- @component For the GM: setting the breaking point of one creature or team. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { GmView } from "../api/types";
  import { sides } from "../creature/teams";
  import Field from "../editor/Field.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import PointFields from "./PointFields.svelte";
  import { lineFor, USUAL, type Point } from "./points";

  interface Props {
    gm: GmView;
    first?: { who: string; of_team: boolean };
    onclose: () => void;
  }

  const { gm, first, onclose }: Props = $props();
  const screen = getScreen();
  const teams = $derived(sides(gm).toSorted((a, b) => Number(a.party) - Number(b.party)));
  const creatures = $derived([
    ...Object.entries(screen.view.combatants)
      .filter(([, { down }]) => !down)
      .map(([id, { name }]) => ({ id, name })),
    ...gm.waves.flatMap(({ members }) => members),
  ]);

  let chosen = $state(
    untrack(() =>
      first ? `${first.of_team ? "team" : "one"} ${first.who}` : `team ${teams[0]?.id}`,
    ),
  );
  const ofTeam = $derived(chosen.startsWith("team "));
  const who = $derived(chosen.slice(chosen.indexOf(" ") + 1));
  const set = $derived(gm.breaking_points.find((p) => p.who === who && p.of_team === ofTeam));
  let point = $state<Point | undefined>(untrack(() => set ?? USUAL));

  function choose(next: string) {
    chosen = next;
    point = set ?? USUAL;
  }

  async function save() {
    const line = lineFor(who, ofTeam, point);
    if (line === lineFor(who, ofTeam, set) || (await screen.run(line))) onclose();
  }
</script>

<Dialog title="Breaking point" width={400} {onclose}>
  <Field label="Of">
    <select bind:value={() => chosen, choose}>
      <optgroup label="Teams">
        {#each teams as { id, name } (id)}<option value="team {id}">{name}</option>{/each}
      </optgroup>
      <optgroup label="Creatures">
        {#each creatures as { id, name }}<option value="one {id}">{name}</option>{/each}
      </optgroup>
    </select>
  </Field>
  <PointFields {point} leaders={ofTeam ? creatures : undefined} onchange={(to) => (point = to)} />
  <p class="muted">
    {ofTeam ? "Those who are down, have surrendered or have run count as lost." : ""}
    Only you know of it. The players see only who runs or gives up.
  </p>
  <div class="row end">
    <button class="button quiet" onclick={onclose}>Cancel</button>
    <button class="button primary" onclick={save}>Set</button>
  </div>
</Dialog>

<style>
  .end {
    justify-content: flex-end;
  }
</style>
