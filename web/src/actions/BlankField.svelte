<script lang="ts">
  import { Minus, Plus } from "@lucide/svelte";
  import type { Blank } from "../api/types";
  import { allowed } from "./command-lines";
  import Switch from "../ui/Switch.svelte";

  /** `standing` is what an empty value stands for, if that is known. */
  type Props = { blank: Blank; value: string; standing?: string };

  let { blank, value = $bindable(), standing }: Props = $props();
  const id = $props.id();
  const { kind, label, least, most, choices } = $derived(blank);

  const short = $derived(/^\d/.test(blank.default)); // dice, and not words

  const stepped = (by: number) => allowed(blank, Number(value || (standing ?? 0)) + by);
</script>

{#snippet stepper(by: number, name: string, Picture: typeof Plus)}
  <button
    type="button"
    class="button square"
    tabindex="-1"
    aria-label={name}
    data-repeats
    disabled={value === stepped(by)}
    onclick={() => (value = stepped(by))}
  >
    <Picture size={14} />
  </button>
{/snippet}

{#if kind === "flag"}
  <Switch {label} on={value !== ""} onchange={(on) => (value = on ? "on" : "")} />
{:else}
  <div class="row">
    <label class="muted" for={id}>{label}</label>
    {#if kind === "choice"}
      <select {id} class={{ wide: blank.remembered }} bind:value>
        {#if !choices.some((choice) => choice.value === blank.default)}
          <option value={blank.default}>{blank.default || "—"}</option>
        {/if}
        {#each choices as choice}<option value={choice.value}>
            {(!choice.value && standing) || choice.label}
          </option>{/each}
      </select>
    {:else if kind === "number"}
      {@render stepper(-1, "Less", Minus)}
      <input
        {id}
        type="number"
        min={least}
        max={most}
        placeholder={standing ?? "—"}
        {value}
        oninput={(event) => (value = event.currentTarget.value)}
      />
      {@render stepper(1, "More", Plus)}
    {:else}
      <input
        {id}
        class={{ short }}
        autocomplete="off"
        bind:value
        onfocus={({ currentTarget }) => value === blank.default && currentTarget.select()}
      />
    {/if}
  </div>
{/if}

<style>
  div {
    flex: none;
    gap: 2px;
  }

  label {
    margin-right: 4px;
    font-size: 12px;
  }

  select {
    max-width: 160px;

    &.wide {
      max-width: 270px;
    }
  }

  .short {
    width: 6em;
  }

  [type="number"] {
    width: 40px;
    padding: 0;
  }
</style>
