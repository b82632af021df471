<script lang="ts">
  import { EyeOff, Reply } from "@lucide/svelte";
  import type { Message } from "../api/chat";
  import { getScreen } from "../fight/screen.svelte";
  import LogEntry from "../log/LogEntry.svelte";

  const { message, onreply }: { message: Message; onreply?: () => void } = $props();
  const { table } = getScreen();
  const { at, by, seat, aside, text, roll } = $derived(message);

  const audience = $derived.by(() => {
    if (aside === "gm") return "GM only";
    if (seat) return "To the GM";
    if (aside === table.seat?.id) return "To you";
    return `To ${table.seats.find(({ id }) => id === aside)?.name ?? "a former seat"}`;
  });
  const today = $derived(new Date(at).toDateString() === new Date().toDateString());
  const when = $derived(
    new Date(at).toLocaleString([], today ? { timeStyle: "short" } : { dateStyle: "medium" }),
  );
</script>

<article class={{ aside }}>
  <p class="row">
    <b class={["clip", { gm: !seat }]}>{by}</b>
    {#if aside}<span class="audience row"><EyeOff size={12} /> {audience}</span>{/if}
    <time datetime={at}>{when}</time>
    {#if onreply}
      <button class="button quiet" aria-label="Answer {by}" onclick={onreply}>
        <Reply size={14} /> Answer
      </button>
    {/if}
  </p>
  {#if text}<p><bdi>{text}</bdi></p>{/if}
  {#if roll}<ul><LogEntry entry={roll} /></ul>{/if}
</article>

<style>
  article {
    padding: 5px 0;
  }

  .aside {
    background: color-mix(in srgb, var(--rare) 7%, transparent);
    box-shadow: inset 2px 0 var(--rare);
  }

  p {
    padding: 0 12px;
  }

  b {
    color: var(--info);
    font: 600 12.5px/18px var(--display);
  }

  .gm,
  .audience {
    color: var(--rare);
  }

  .audience {
    gap: 4px;
    font-size: 11px;
  }

  button {
    --control: 24px;
    padding: 0 6px;
    font-size: 11px;
  }

  time {
    flex: none;
    margin-left: auto;
    color: var(--muted);
    font-size: 11px;
  }
</style>
