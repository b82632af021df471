<!-- @component What each of the fallen carried, to take one by one or all at once. -->
<script lang="ts">
  import { reasonFor } from "../api/client";
  import { bodiesAt, freeAt, NO_THINGS, partyRoutes, type Goods, type Things } from "../api/party";
  import { getScreen } from "../fight/screen.svelte";
  import Dialog from "../ui/Dialog.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const { table } = getScreen();
  const bodies = $derived(bodiesAt(table));
  const left = $derived(bodies.filter(({ goods }) => goods).map(({ id }) => id));
  const takers = $derived(freeAt(table).filter(({ shown }) => shown));
  let taker = $state(freeAt(table).find(({ mine, shown }) => mine && shown)?.id ?? "");
  let refusal = $state("");

  function lines({ credits, supplies, weapons, belongings }: Goods) {
    const line = (name: string, things: Partial<Things>, text = "") => ({ name, text, things });
    const money = `${credits.toLocaleString("en")} ${credits === 1 ? "credit" : "credits"}`;
    return [
      ...weapons.map(({ key, name, text }) => line(name, { weapons: [key] }, text)),
      ...(credits ? [line(money, { credits })] : []),
      ...supplies.map(({ key, label, now }) =>
        line(`${label} × ${now}`, { supplies: { [key!]: now } }),
      ),
      ...belongings.map((name) => line(name, { belongings: [name] })),
    ];
  }

  async function take(from: string[], to: string, things?: Partial<Things>) {
    refusal = "";
    try {
      await partyRoutes(table).loot(from, to || null, things && { ...NO_THINGS, ...things });
      if (!things) onclose();
    } catch (error) {
      refusal = reasonFor(error);
    }
  }
</script>

<Dialog title="Loot the fallen" width={520} {onclose}>
  <label class="row">
    <span class="caption">What you take goes to</span>
    <select class="grow" bind:value={taker}>
      {#each takers as { id, creature } (id)}<option value={id}>{creature.name}</option>{/each}
      <option value="">The stash</option>
    </select>
  </label>
  {#each bodies as { id, name, goods } (id)}
    <section aria-label={name}>
      <h3 class="row">
        <span class="clip">{name}</span>
        {#if !goods}<span class="tag">Nothing left</span>{/if}
      </h3>
      <ul>
        {#each goods ? lines(goods) : [] as { name, text, things }}
          <li class="row">
            <span class="grow">{name}<small class="muted">{text}</small></span>
            <button
              class="button"
              aria-label="Take {name}"
              onclick={() => take([id], taker, things)}
            >
              Take
            </button>
          </li>
        {/each}
      </ul>
    </section>
  {/each}
  <footer class="stack">
    {#if refusal}<p role="alert">{refusal}</p>{/if}
    <button class="button primary" disabled={!left.length} onclick={() => take(left, "")}>
      Take all to the stash
    </button>
  </footer>
</Dialog>

<style>
  section {
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }

  h3 {
    color: var(--info);
    font: 600 15px var(--display);
  }

  li {
    padding-top: 6px;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    font-size: 12px;
  }

  footer {
    position: sticky;
    bottom: -18px;
    margin-bottom: -18px;
    padding-block: 10px 14px;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }

  [role="alert"] {
    color: var(--bad);
  }
</style>
