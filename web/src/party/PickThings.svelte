<!-- @component Picks some of what one has, and who is to get it. -->
<script lang="ts">
  import { reasonFor } from "../api/client";
  import type { Goods, Things } from "../api/party";

  interface Props {
    goods: Goods;
    /** With none, it only lists the things. */
    takers: { value: string; label: string }[];
    confirm: string;
    run: (taker: string, things: Things) => Promise<unknown>;
  }
  const { goods, takers, confirm, run }: Props = $props();

  const CREDITS = "credits";
  let amounts = $state<Record<string, number | null>>({});
  let weapons = $state<string[]>([]);
  let belongings = $state<string[]>([]);
  let chosen = $state<string>();
  let busy = $state(false);
  let refusal = $state("");

  const taker = $derived(takers.find(({ value }) => value === chosen) ?? takers[0]);
  const counted = $derived([
    ...(goods.credits ? [{ key: CREDITS, label: "Credits", now: goods.credits }] : []),
    ...goods.supplies.map(({ key, label, now }) => ({ key: key!, label, now })),
  ]);
  // Keyed by name and copy, so that a tick stays on its own thing when someone takes another.
  const others = $derived(
    goods.belongings.map((name, place, all) => ({
      name,
      key: `${all.slice(0, place).filter((each) => each === name).length} ${name}`,
    })),
  );
  const things = $derived.by((): Things => {
    const wanted = counted.map(({ key }) => [key, amounts[key] ?? 0] as const).filter(([, n]) => n);
    const { [CREDITS]: credits = 0, ...supplies } = Object.fromEntries(wanted);
    return {
      credits,
      supplies,
      weapons: goods.weapons.map(({ key }) => key).filter((key) => weapons.includes(key)),
      belongings: others.filter(({ key }) => belongings.includes(key)).map(({ name }) => name),
    };
  });
  const any = $derived(
    things.credits ||
      Object.keys({ ...things.supplies, ...things.weapons, ...things.belongings })[0],
  );

  async function onsubmit(event: Event) {
    event.preventDefault();
    [busy, refusal] = [true, ""];
    await run(taker!.value, things).then(
      () => ([amounts, weapons, belongings] = [{}, [], []]),
      (error) => (refusal = reasonFor(error)),
    );
    busy = false;
  }
</script>

<form class="stack" {onsubmit}>
  <ul>
    {#each counted as { key, label, now } (key)}
      <li class="row">
        <span class="grow">{label} <span class="figure">{now.toLocaleString("en")}</span></span>
        {#if taker}
          <input
            type="number"
            inputmode="numeric"
            aria-label={label}
            placeholder="0"
            min="0"
            max={now}
            bind:value={amounts[key]}
          />
          <button
            type="button"
            class="button quiet"
            aria-label="All {label}"
            onclick={() => (amounts[key] = now)}
          >
            All
          </button>
        {/if}
      </li>
    {/each}
    {#each goods.weapons as { key, name, text } (key)}
      <li>
        <label class="row">
          {#if taker}<input type="checkbox" value={key} bind:group={weapons} />{/if}
          <span class="grow">{name}<small class="muted">{text}</small></span>
        </label>
      </li>
    {/each}
    {#each others as { key, name } (key)}
      <li>
        <label class="row">
          {#if taker}<input type="checkbox" value={key} bind:group={belongings} />{/if}
          <span class="grow">{name}</span>
        </label>
      </li>
    {/each}
  </ul>
  {#if refusal}<p role="alert">{refusal}</p>{/if}
  {#if taker}
    <div class="foot row">
      <label class="row grow">
        <span class="caption">To</span>
        <select
          class="grow"
          value={taker.value}
          onchange={({ currentTarget }) => (chosen = currentTarget.value)}
        >
          {#each takers as { value, label } (value)}<option {value}>{label}</option>{/each}
        </select>
      </label>
      <button class="button primary" disabled={busy || !any}>{confirm}</button>
    </div>
  {/if}
</form>

<style>
  li {
    padding-block: 4px;
    overflow-wrap: anywhere;

    &:not(:first-child) {
      border-top: 1px solid var(--line);
    }

    label {
      gap: 10px;
      min-height: var(--control);
    }
  }

  small {
    display: block;
    font-size: 12px;
  }

  .figure {
    margin-left: 6px;
  }

  [type="number"] {
    width: 88px;
  }

  [type="checkbox"] {
    flex: none;
    width: 18px;
    height: 18px;
    margin: 2px;
    accent-color: var(--amber);
  }

  .foot {
    position: sticky;
    bottom: 0;
    padding-block: 6px;
    background: var(--panel);
  }

  [role="alert"] {
    color: var(--bad);
  }
</style>
