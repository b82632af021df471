<!-- @component What the party holds in common. -->
<script lang="ts">
  import { PackagePlus } from "@lucide/svelte";
  import { freeAt, kindsIn, partyAt, partyRoutes, stashAt, type Things } from "../api/party";
  import { getScreen } from "../fight/screen.svelte";
  import Section from "../ui/Section.svelte";
  import PickThings from "./PickThings.svelte";
  import StockStash from "./StockStash.svelte";

  const { table, role } = getScreen();
  const api = partyRoutes(table);
  const goods = $derived(stashAt(table));
  const members = $derived(
    role === "gm" ? partyAt(table).filter(({ dead }) => !dead) : freeAt(table),
  );
  const takers = $derived([
    ...members.map(({ id, creature }) => ({ value: id, label: creature.name })),
    ...(role === "gm" ? [{ value: "", label: "Nobody: take it away" }] : []),
  ]);
  let adding = $state(false);

  function run(taker: string, things: Things) {
    if (taker) return api.move(null, taker, things);
    return api.stock({
      credits: -things.credits,
      supplies: Object.fromEntries(Object.entries(things.supplies).map(([key, n]) => [key, -n])),
      dropped: things.weapons,
      taken: things.belongings,
      weapons: [],
      belongings: [],
    });
  }
</script>

<Section title="The stash">
  {#if kindsIn(goods)}
    <PickThings {goods} {takers} confirm="Take" {run} />
    {#if role === "player" && !takers.length}
      <p class="muted">To take something, your character must be in a scene with no fight on.</p>
    {/if}
  {:else}
    <p class="muted">
      The stash is empty. It holds what the party loots, and what its members give it.
    </p>
  {/if}
  {#if role === "gm"}
    <div>
      <button class="button" onclick={() => (adding = true)}>
        <PackagePlus /> Add to the stash
      </button>
    </div>
  {/if}
</Section>

{#if adding}<StockStash onclose={() => (adding = false)} />{/if}

<style>
  p {
    font-size: 12px;
  }
</style>
