<!-- @component A field that is typed, stepped or switched. -->
<script lang="ts">
  import type { Field } from "../../api/characters";
  import Switch from "../../ui/Switch.svelte";
  import { getForm } from "./form";
  import Stepper from "./Stepper.svelte";
  import TextBox from "./TextBox.svelte";

  const { field }: { field: Field } = $props();
  const { key, kind, label, help, status, value, row, picks } = $derived(field);
  const form = getForm();
  const id = $props.id();
  // Die codes and weights are text too, but take no more room than a number.
  const short = $derived(
    kind === "number" || field.least !== null || /^[\d.]+(D[+\d]*)?$/.test(value),
  );
</script>

<div class={[row ? "cell" : short || kind === "flag" ? "small" : "large", { short }]}>
  {#if kind === "flag"}
    <div>
      <Switch {label} on={value === "yes"} onchange={(on) => form.edit(key, on ? "yes" : "no")} />
      {#if help}<p class="muted">{help}</p>{/if}
    </div>
  {:else}
    <div class="words">
      <label for={id}>{label}</label>
      {#if status}<span class="status">{status}</span>{/if}
      {#if help && !row}<p class="muted">{help}</p>{/if}
    </div>
    {#if kind === "number"}
      <Stepper {field} {id} />
    {:else if kind === "one"}
      <select {id} onchange={(event) => form.edit(key, event.currentTarget.value)}>
        {#each picks as { value, label, chosen } (value)}
          <option {value} selected={chosen}>{label}</option>
        {/each}
      </select>
    {:else}
      <div class="text">
        <TextBox usual={field.usual} {id} {key} {value} long={kind === "prose"} />
      </div>
    {/if}
  {/if}
</div>

<style>
  label {
    font: 600 13.5px var(--display);
  }

  .status {
    margin-left: 6px;
    color: var(--info);
    font-size: 12px;
  }

  p {
    font-size: 11.5px;
  }

  .small {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    padding: 6px 6px 6px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
  }

  .short .text {
    flex: none;
    width: calc(2 * var(--control) + 32px);

    :global(input) {
      font: 600 16px var(--display);
      text-align: center;
    }
  }

  .large,
  .cell {
    display: grid;
    gap: 4px;
  }

  .large {
    grid-column: 1 / -1;
    margin-bottom: 4px;
  }

  .cell {
    gap: 2px;

    label {
      color: var(--faint);
      font-size: 11px;
    }

    &:not(.short):has(.text) {
      flex: 1 1 220px;
    }
  }
</style>
