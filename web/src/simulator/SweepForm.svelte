<!-- @component Chooses one thing to vary, and the values to try. -->
<script lang="ts">
  import { Play } from "@lucide/svelte";
  import type { Variable } from "../api/prep/forecasts";

  const KINDS = { count: "Numbers", value: "Values", weapon: "Weapons", option: "Rulings" };
  const AT_FIRST = 6;

  interface Props {
    variables: Variable[];
    onask: (vary: string) => void;
  }
  const { variables, onask }: Props = $props();
  let place = $state(0);
  const variable = $derived(variables[place]);
  const numeric = $derived(variable?.kind === "count" || variable?.kind === "value");
  const offered = $derived(variable?.choices.map(({ value }) => value) ?? []);

  let picked = $derived(offered.slice(0, AT_FIRST));
  let typed = $derived(offered.join(", "));
  const vary = $derived.by(() => {
    if (!variable) return typed;
    const values = numeric ? typed : offered.filter((value) => picked.includes(value)).join();
    return values.trim() && `${variable.key}=${values}`;
  });

  const toggle = (value: string) =>
    (picked = picked.includes(value) ? picked.filter((v) => v !== value) : [...picked, value]);

  function onsubmit(event: Event) {
    event.preventDefault();
    onask(vary);
  }
</script>

<form class="stack" aria-label="Sweep" {onsubmit}>
  <p class="muted">Change one thing, and see how the chance of a win follows.</p>
  <div class="row wrap">
    <select aria-label="What to vary" bind:value={place}>
      {#each Object.entries(KINDS) as [kind, label]}
        {#if variables.some((each) => each.kind === kind)}
          <optgroup {label}>
            {#each variables as each, i}
              {#if each.kind === kind}<option value={i}>{each.label}</option>{/if}
            {/each}
          </optgroup>
        {/if}
      {/each}
      <option value={-1}>Something else…</option>
    </select>
    {#if numeric || !variable}
      <input
        aria-label="Values"
        placeholder={variable ? "1, 2, 5..8" : "who.value=1, 2, 5..8"}
        autocapitalize="off"
        spellcheck="false"
        bind:value={typed}
      />
    {/if}
    <button class="button primary" disabled={!vary}><Play /> Run the sweep</button>
  </div>
  {#if variable && !numeric}
    <div class="choices row wrap" role="group" aria-label="Values">
      {#each variable.choices as { value, label } (value)}
        <label class="row">
          <input type="checkbox" checked={picked.includes(value)} onchange={() => toggle(value)} />
          {label}
        </label>
      {/each}
    </div>
  {/if}
</form>

<style>
  select,
  .wrap > input {
    flex: 1 1 200px;
    width: 200px;
    max-width: 420px;
    text-overflow: ellipsis;
  }

  .choices {
    gap: 0 18px;
    max-height: 130px;
    overflow-y: auto;
    font-size: 12px;
  }

  label {
    gap: 4px;
    cursor: pointer;
  }

  [type="checkbox"] {
    flex: none;
    height: calc(var(--control) - 12px);
    accent-color: var(--amber);
  }
</style>
