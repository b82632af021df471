<!-- @component The arithmetic behind a result: dice, each term with its source, and the total. -->
<script lang="ts">
  import type { Step } from "../api/types";
  import { figure, signed } from "../text/numbers";
  import Die from "./Die.svelte";

  const { steps, forecast = false }: { steps: Step[]; forecast?: boolean } = $props();
</script>

<div class="stack">
  {#each steps as { label, notation, dice, terms, total }}
    <div class="step">
      <p class="sum figure">
        <span>{label} <span class="muted">{notation}</span></span>
        {#if total !== null}
          <!-- Before the dice are rolled, the total is what will be added to them. -->
          <span class="total">{forecast && notation ? signed(total) : figure(total)}</span>
        {/if}
      </p>
      {#if dice.length}
        <p class="dice row wrap">
          {#each dice as die}<Die {die} />{/each}
        </p>
      {/if}
      {#each terms as { source, amount, counted }}
        <p class={["sum", { lost: !counted }]}>
          <span class="muted">{source}{counted ? "" : " (not counted)"}</span>
          <span class="amount">{amount}</span>
        </p>
      {/each}
    </div>
  {/each}
</div>

<style>
  .stack {
    gap: 5px;
    font-size: 12px;
    line-height: 17px;
  }

  .step {
    padding-top: 5px;
    border-top: 1px solid var(--line);
  }

  .sum {
    display: flex;
    justify-content: space-between;
    gap: 16px;
  }

  .total {
    color: var(--info);
    font-size: 14px;
  }

  .dice {
    gap: 3px;
    margin: 3px 0;
  }

  .amount {
    flex: none;
    max-width: 65%;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  .lost .amount {
    color: var(--faint);
    text-decoration: line-through;
  }
</style>
