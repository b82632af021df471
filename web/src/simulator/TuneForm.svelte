<!-- @component Chooses the enemy whose number is tuned, and the chance of a win to tune for. -->
<script lang="ts">
  import { Target } from "@lucide/svelte";
  import type { Variable } from "../api/prep/forecasts";

  interface Props {
    variables: Variable[];
    onask: (enemy: string, chance: number) => void;
  }
  const { variables, onask }: Props = $props();
  const counts = $derived(variables.filter(({ kind }) => kind === "count"));
  let key = $derived(counts[0]?.key ?? "");
  let wanted = $state(75);

  function onsubmit(event: Event) {
    event.preventDefault();
    onask(key.replace(/\.count$/, ""), wanted / 100);
  }
</script>

<form class="stack" aria-label="Tune" {onsubmit}>
  <p class="muted">Find how many of one enemy give the party the chance that you want.</p>
  <div class="row wrap">
    <select aria-label="What to tune" bind:value={key}>
      {#each counts as { key, label } (key)}<option value={key}>{label}</option>{/each}
    </select>
    <label class="row">
      Chance of a win
      <input type="number" min="1" max="99" required bind:value={wanted} /> %
    </label>
    <button class="button primary" disabled={!key}><Target /> Find the number</button>
  </div>
</form>

<style>
  div {
    column-gap: 16px;
  }

  select {
    flex: 1 1 240px;
    max-width: 420px;
  }

  input {
    width: 52px;
  }
</style>
