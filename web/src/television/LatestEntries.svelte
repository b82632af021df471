<!-- @component As much of the log as there is room for, the newest first. -->
<script lang="ts">
  import type { Entry } from "../api/types";
  import { getScreen } from "../fight/screen.svelte";

  const MOST = 8;

  /** One that is on the screen already. */
  const { except }: { except?: Entry } = $props();
  const screen = getScreen();
  const latest = $derived(
    screen.view.log
      .filter(({ kind, undone, number }) => kind !== "turn" && !undone && number !== except?.number)
      .slice(-MOST)
      .reverse(),
  );
</script>

<section aria-label="Log">
  <ol>
    {#each latest as { number, text } (number)}<li>{text}</li>{/each}
  </ol>
</section>

<style>
  section {
    flex: 1 1 0;
    min-height: 0;
    overflow: clip;
    text-shadow: 0 1px 3px #000;
  }

  ol {
    height: 100%;
    padding: 0 18px;
    mask: linear-gradient(#000 calc(100% - 44px), #0000 calc(100% - 6px));
  }

  li {
    display: -webkit-box;
    margin-bottom: 8px;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    color: var(--muted);
    font-size: 15px;
    line-height: 1.3;

    &:first-child {
      color: var(--text);
    }
  }
</style>
