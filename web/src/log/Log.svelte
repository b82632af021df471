<!-- @component The end of the log at a glance, for a screen that is waiting for its turn. -->
<script lang="ts">
  import { getScreen } from "../fight/screen.svelte";
  import LogEntry from "./LogEntry.svelte";

  const MOST = 30;

  const screen = getScreen();
  const entries = $derived(screen.view.log.slice(-MOST));

  function follow(panel: HTMLElement) {
    void entries;
    panel.scrollTop = panel.scrollHeight;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard scrolls it) -->
<section aria-label="Log" tabindex="0" {@attach follow}>
  <ol>
    {#each entries as entry (entry.number)}<LogEntry {entry} />{/each}
  </ol>
</section>

<style>
  section {
    position: relative;
    padding: 6px 0 2px;
    overflow-y: auto;
    outline-offset: -2px;
  }
</style>
