<script lang="ts">
  import { Dices, Keyboard } from "@lucide/svelte";
  import { storyRoutes, type CallView, type Roller } from "../api/story/story";
  import { key } from "../api/key.svelte";
  import type { Table } from "../api/table.svelte";
  import { attempt } from "../ui/notices.svelte";
  import { figure } from "../text/numbers";
  import TypedDice from "./TypedDice.svelte";

  const { table, call, roller }: { table: Table; call: CallView; roller: Roller } = $props();
  const api = $derived(storyRoutes(table));
  const { who, name, rolled, total, passed } = $derived(roller);
  const compact = !key.seat;
  let typing = $state(false);
  let busy = $state(false);

  async function roll() {
    busy = true;
    await attempt(() => api.roll(call.id, { who }));
    busy = false;
  }
</script>

<div class={["row", { compact }]} role="group" aria-label={name}>
  <span class="name clip">{name}</span>
  {#if rolled}
    <span class={["result figure", { passed, failed: passed === false }]} role="status">
      {total === null ? "See the log" : figure(total)}
      {#if passed !== null}· {passed ? "Success" : "Failure"}{/if}
    </span>
  {:else}
    <button
      class={["button", compact ? "quiet square" : "primary"]}
      title="Roll"
      aria-label="Roll"
      disabled={busy}
      onclick={roll}
    >
      <Dices />{compact ? "" : "Roll"}
    </button>
    <button
      class={["button", { "quiet square": compact }]}
      title="Type the dice"
      aria-label="Type the dice"
      onclick={() => (typing = true)}
    >
      <Keyboard />{compact ? "" : "Type the dice"}
    </button>
    {#if typing}
      <TypedDice
        title="{name}: {call.label}"
        offer={async (faces) => (await api.roll(call.id, { who, faces })).wanted}
        onclose={() => (typing = false)}
      />
    {/if}
  {/if}
</div>

<style>
  div:not(.compact) {
    flex: 1 1 100%;
    justify-content: end;

    .result {
      font-size: 18px;
    }

    @media (width < 900px) {
      padding-right: 6px;

      .name {
        flex: 1;
      }
    }
  }

  .compact {
    --control: 28px;
    gap: 0;
    min-height: 30px;
    padding-left: 8px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);

    .result {
      margin-right: 8px;
    }

    .name {
      max-width: 140px;
      margin-right: 6px;
    }
  }

  .result {
    white-space: nowrap;
  }

  .passed {
    color: var(--good);
  }

  .failed {
    color: var(--bad);
  }
</style>
