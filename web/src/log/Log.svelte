<script lang="ts">
  import { getDesk } from "../fight/desk.svelte";
  import CopyLog from "./CopyLog.svelte";
  import LogEntry from "./LogEntry.svelte";

  /** A glance has no tools: it is for a television, or a phone that is waiting for its turn. */
  const { glance = false }: { glance?: boolean } = $props();
  const desk = getDesk();
  const { log, fight } = $derived(desk.view);
  const latest = $derived(log.at(-1)?.number);
  const opening = $derived(
    log.findLast(
      ({ kind, text, undone }) => kind === "fight" && !undone && text.startsWith(fight.name),
    ),
  );

  function follow(node: HTMLElement) {
    void latest;
    node.scrollTop = node.scrollHeight;
  }
</script>

<section aria-label="Log" {@attach follow}>
  <ol>
    {#each log as entry (entry.number)}
      <LogEntry {entry} />
      {#if entry === opening && fight.briefing}<li class="briefing muted">{fight.briefing}</li>{/if}
    {/each}
  </ol>
  {#if !glance}<CopyLog name="log" read={desk.table.api.log} />{/if}
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex-direction: column;
    padding: 6px 0 2px;
    overflow-y: auto;
  }

  .briefing {
    margin: 2px 12px 6px 18px;
    padding-left: 14px;
    border-left: 2px solid var(--line-strong);
    font-size: 12px;
  }
</style>
