<!-- @component One member gives things to another, or puts them in the stash. -->
<script lang="ts">
  import { kindsIn, partyAt, partyRoutes, type PartyMember, type Things } from "../api/party";
  import { getScreen } from "../fight/screen.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import PickThings from "./PickThings.svelte";

  const { giver, onclose }: { giver: PartyMember; onclose: () => void } = $props();
  const { table, role } = getScreen();
  const near = ({ where }: PartyMember) => role === "gm" || (where === "here" && giver.shown);
  const takers = $derived([
    { value: "", label: "The stash" },
    ...partyAt(table)
      .filter((each) => each.id !== giver.id && !each.dead && near(each))
      .map(({ id, creature }) => ({ value: id, label: creature.name })),
  ]);

  const run = (taker: string, things: Things) =>
    partyRoutes(table)
      .move(giver.id, taker || null, things)
      .then(onclose);
</script>

<Dialog title="{giver.creature.name} gives" width={480} {onclose}>
  {#if giver.goods && kindsIn(giver.goods)}
    <PickThings goods={giver.goods} {takers} confirm="Give" {run} />
  {:else}
    <p class="muted">{giver.creature.name} has nothing to give now.</p>
  {/if}
</Dialog>
