<script lang="ts">
  import { storyRoutes, type Stock } from "../api/story";
  import { getScreen } from "../fight/screen.svelte";
  import { Draft } from "../browser/draft.svelte";
  import { attempt } from "../ui/notices.svelte";
  import CreaturesDialog from "../gm/CreaturesDialog.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const screen = getScreen();
  const api = storyRoutes(screen.table);
  let stock = $state.raw<Stock>({ supplies: [], weapons: [] });
  let credits = $state<number | null>(null);
  const supplies = $state<Record<string, number | null>>({});
  let weapon = $state("");
  let dropped = $state("");
  const things = new Draft(`${screen.view.id} loot`);
  const chosen = $derived(stock.weapons.find(({ id }) => id === weapon));

  attempt(async () => (stock = await api.stock()));

  async function run(who: string[]) {
    await api.give({
      who,
      credits: credits ?? 0,
      supplies: Object.fromEntries(Object.entries(supplies).map(([key, n]) => [key, n ?? 0])),
      weapons: weapon ? [weapon] : [],
      dropped: who.length === 1 && dropped ? [dropped] : [],
      belongings: things.text.split(",").map((thing) => thing.trim().slice(0, 80)),
    });
    things.text = "";
  }
</script>

<CreaturesDialog title="Give loot" confirm="Give" {run} {onclose}>
  {#snippet children(who)}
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
    {#if who.length === 1}
      <label class="stack" {@attach () => () => (dropped = "")}>
        <span class="caption">Take a weapon away</span>
        <select bind:value={dropped}>
          <option value="">None</option>
          {#each screen.view.combatants[who[0]!]?.weapons ?? [] as { id, name } (id)}
            <option value={id}>{name}</option>
          {/each}
        </select>
      </label>
    {/if}
    <label class="stack">
      <span class="caption">Anything else</span>
      <input placeholder="Datapad, Cerberus keycard" bind:value={things.text} />
    </label>
    <p class="muted">
      {#if who.length > 1}Each of the {who.length} gets all of this.{/if}
      A number below 0 takes away.
    </p>
  {/snippet}
</CreaturesDialog>

<style>
  p {
    font-size: 12px;
  }
</style>
