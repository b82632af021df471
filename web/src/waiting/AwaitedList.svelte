<!-- @component For the GM: whom the table is waiting for, for what, and since when. -->
<script lang="ts">
  import { Hourglass } from "@lucide/svelte";
  import type { Awaited } from "../api/story/awaited";
  import { byPlayer, timeSince } from "./waits";

  const { awaited }: { awaited: Awaited[] } = $props();
  const when = (since: string) =>
    new Date(since).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
</script>

{#if awaited.length}
  <ul class="stack" aria-label="Awaited">
    {#each byPlayer(awaited) as { who, since, what }}
      {const waited = $derived(timeSince(since))}
      <li class="row">
        <Hourglass size={16} color="var(--info)" />
        <p class="grow">
          <strong>Waiting for {who}</strong>
          <span class="muted">{[...new Set(what)].join(", ")}</span>
        </p>
        <time class="muted" datetime={since} title="Since {when(since)}">
          {waited ? `for ${waited}` : "just now"}
        </time>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    padding: 10px 18px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--panel);
  }

  strong {
    margin-right: 6px;
  }

  time {
    flex: none;
  }
</style>
