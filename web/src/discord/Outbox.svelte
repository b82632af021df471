<!-- @component How the sending is going, and what waits. -->
<script lang="ts">
  import { Check, Clock, TriangleAlert } from "@lucide/svelte";
  import { discord, type ChannelView } from "../api/story/discord";
  import { getScreen } from "../fight/screen.svelte";
  import { attempt } from "../ui/notices.svelte";

  const { channel }: { channel: ChannelView } = $props();
  const { halted, gone, failing, refusal, waiting, full, last_sent } = $derived(channel);
  const api = discord(getScreen().view.id);
  const trouble = $derived(
    halted || (waiting && failing ? `${failing} The table keeps trying.` : ""),
  );
  const when = (time: string) =>
    new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });
</script>

<div class="outbox stack">
  <div class="stack" role="status">
    {#if trouble}
      <p class="row"><TriangleAlert color="var(--bad)" /> {trouble}</p>
    {/if}
    {#if waiting}
      <p class="row">
        <Clock />
        {waiting === 1 ? "1 message is" : `${waiting.toLocaleString()} messages are`} waiting.
        {#if full}The outbox is full, and the rest of the story follows as it empties.{/if}
      </p>
    {:else if last_sent && !trouble}
      <p class="row">
        <Check color="var(--good)" /> Nothing is waiting. Last sent {when(last_sent)}.
      </p>
    {:else if !trouble}
      <p class="muted">Nothing has been sent yet.</p>
    {/if}
    {#if refusal}<p class="muted">{refusal}</p>{/if}
  </div>

  {#if waiting && (trouble || waiting > 1)}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <ol aria-label="Waiting messages" tabindex="0">
      {#each channel.first_waiting as { author, text, change }}
        <li class="clip muted">
          {#if change}<span class="tag">Edit</span>{/if}
          <strong>{author}</strong>
          {text}
        </li>
      {/each}
    </ol>
  {/if}
  {#if (trouble && !gone) || waiting > (trouble ? 0 : 1)}
    <div class="row wrap">
      {#if trouble && !gone}
        <button class="button" onclick={() => attempt(api.retry)}>
          {halted ? "Resume" : "Try now"}
        </button>
      {/if}
      {#if waiting}
        <button class="button" onclick={() => attempt(api.discard)}> Discard what waits </button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .outbox {
    padding: 10px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--void);
  }

  ol {
    max-height: 116px;
    overflow-y: auto;
  }

  strong {
    color: var(--text);
  }
</style>
