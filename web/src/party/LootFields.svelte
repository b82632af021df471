<!-- @component What the GM hands out: credits, supplies, a weapon and anything else. -->
<script lang="ts">
  import type { Amounts } from "../api/party";
  import { storyRoutes, type Stock } from "../api/story/story";
  import { Draft } from "../browser/draft.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import { attempt } from "../ui/notices.svelte";

  const { table, view } = getScreen();
  let stock = $state.raw<Stock>({ supplies: [], weapons: [] });
  let credits = $state<number | null>(null);
  const supplies = $state<Record<string, number | null>>({});
  let weapon = $state("");
  const things = new Draft(`${view.id} loot`);
  const chosen = $derived(stock.weapons.find(({ id }) => id === weapon));

  attempt(async () => (stock = await storyRoutes(table).stock()));

  export async function send(request: (amounts: Amounts) => Promise<unknown>) {
    await request({
      credits: credits ?? 0,
      supplies: Object.fromEntries(Object.entries(supplies).map(([key, n]) => [key, n ?? 0])),
      weapons: weapon ? [weapon] : [],
      belongings: things.text.split(",").map((thing) => thing.trim().slice(0, 80)),
      dropped: [],
      taken: [],
    });
    things.text = "";
  }
</script>

<div class="row">
  <label class="stack grow">
    <span class="caption">Credits</span>
    <input type="number" placeholder="0" bind:value={credits} />
  </label>
  {#each stock.supplies as { value, label } (value)}
    <label class="stack grow">
      <span class="caption">{label}</span>
      <input type="number" placeholder="0" bind:value={supplies[value]} />
    </label>
  {/each}
</div>
<div class="stack">
  <label class="stack">
    <span class="caption">A weapon</span>
    <select bind:value={weapon}>
      <option value="">None</option>
      {#each stock.weapons as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
  {#if chosen}<p class="muted">{chosen.text}</p>{/if}
</div>
<label class="stack">
  <span class="caption">Anything else</span>
  <input placeholder="Datapad, Cerberus keycard" bind:value={things.text} />
</label>

<style>
  label {
    gap: 4px;
  }

  p {
    font-size: 12px;
  }
</style>
