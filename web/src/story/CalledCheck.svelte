<!-- @component A check that the GM has called for: who is still to roll, and how the rest did. -->
<script lang="ts">
  import { Dices, X } from "@lucide/svelte";
  import { untrack, type Snippet } from "svelte";
  import { storyRoutes, type CallView } from "../api/story/story";
  import { key } from "../api/key.svelte";
  import type { Table } from "../api/table.svelte";
  import { attempt } from "../ui/notices.svelte";
  import CalledRoll from "./CalledRoll.svelte";
  import Banner from "../fight/Banner.svelte";

  interface Props {
    table: Table;
    call: CallView;
    onclose?: () => void;
    /** More buttons for its corner. */
    children: Snippet;
  }
  const { table, call, onclose, children }: Props = $props();
  const api = $derived(storyRoutes(table));
  const gm = !key.seat;
  const waiting = $derived(call.rollers.filter(({ rolled }) => !rolled));

  $effect(() => {
    if (!gm && untrack(() => waiting.length) && navigator.userActivation?.hasBeenActive)
      navigator.vibrate?.(150);
  });

  async function rollTheRest() {
    for (const { who } of waiting) await api.roll(call.id, { who });
  }
</script>

<Banner Picture={Dices} title={call.label} about={call.about}>
  {#each call.rollers as roller (roller.who)}<CalledRoll {table} {call} {roller} />{/each}
  {#if gm && waiting.length > 1}
    <button class="button" onclick={() => attempt(rollTheRest)}>Roll for them all</button>
  {/if}
  {#snippet corner()}
    {@render children()}
    {#if onclose}
      <button class="button quiet square" title="Close" aria-label="Close" onclick={onclose}>
        <X />
      </button>
    {/if}
  {/snippet}
</Banner>
