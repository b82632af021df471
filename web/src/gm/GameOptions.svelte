<script lang="ts">
  import type { GmView } from "../api/types";
  import { getScreen } from "../fight/screen.svelte";
  import Dialog from "../ui/Dialog.svelte";

  const { options, onclose }: { options: GmView["options"]; onclose: () => void } = $props();
  const screen = getScreen();

  async function change(key: string, old: string, select: HTMLSelectElement) {
    if (!(await screen.run(`gm: option ${key} ${select.value}`))) select.value = old;
  }
</script>

<Dialog title="Rulings" {onclose}>
  <p class="muted">Where the rulebook can be read in more than one way, your table chooses.</p>
  {#each options as { key, label, value, choices } (key)}
    <label class="row wrap">
      <span>{label}</span>
      <select {value} onchange={(event) => change(key, value, event.currentTarget)}>
        {#each choices as choice}<option value={choice.value}>{choice.label}</option>{/each}
      </select>
    </label>
  {/each}
</Dialog>

<style>
  label {
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }

  span,
  select {
    flex: 1 1 260px;
  }
</style>
