<!-- @component The checks that have been called. A phone shows one at a time, to leave room for the rest. -->
<script lang="ts">
  import { ChevronRight } from "@lucide/svelte";
  import { callsAt, storyRoutes, type CallView } from "../api/story/story";
  import { key } from "../api/key.svelte";
  import type { Table } from "../api/table.svelte";
  import { StoredValue } from "../browser/stored-value";
  import { narrow } from "../browser/narrow";
  import { attempt } from "../ui/notices.svelte";
  import CalledCheck from "./CalledCheck.svelte";

  const { table }: { table: Table } = $props();
  const gm = !key.seat;
  /** The calls whose results this player has read and put away. */
  const read = new StoredValue<string[]>("calls read");
  const waits = ({ rollers }: CallView) => rollers.some(({ rolled }) => !rolled);
  const calls = $derived(
    callsAt(table).filter((call) => waits(call) || !read.value?.includes(call.id)),
  );
  let chosen = $state<string>();
  const place = $derived.by(() => {
    const found = calls.findIndex(({ id }) => id === chosen);
    return found < 0 ? Math.max(0, calls.findIndex(waits)) : found;
  });
  const paged = $derived(narrow.current && calls.length > 1);

  // A roll that is undone is asked for again, and its new result is shown.
  $effect(() => {
    const asked = callsAt(table).filter(waits);
    if (asked.some(({ id }) => read.value?.includes(id)))
      read.value = read.value?.filter((id) => !asked.some((call) => call.id === id));
  });

  // The call in sight stays there with its result, until it is put away or another is chosen.
  $effect(() => {
    const call = calls[place];
    if (call && waits(call)) chosen = call.id;
  });

  function close({ id }: CallView) {
    if (gm) return attempt(() => storyRoutes(table).closeCall(id));
    const open = callsAt(table).map((call) => call.id);
    read.value = [...(read.value ?? []).filter((each) => open.includes(each)), id];
  }
</script>

{#each paged ? [calls[place]!] : calls as call (call.id)}
  <CalledCheck {table} {call} onclose={gm || !waits(call) ? () => close(call) : undefined}>
    {#if paged}
      <button
        class="button quiet"
        aria-label="Next check. This is {place + 1} of {calls.length}"
        data-repeats
        onclick={() => (chosen = calls[(place + 1) % calls.length]!.id)}
      >
        {place + 1} of {calls.length}
        <ChevronRight />
      </button>
    {/if}
  </CalledCheck>
{/each}
