<!-- @component What has just been narrated, over the stage for as long as it takes to read. -->
<script lang="ts">
  import { X } from "@lucide/svelte";
  import { untrack } from "svelte";
  import { getScreen } from "../fight/screen.svelte";

  const LEAST_TIME = 12_000;
  const TIME_A_LETTER = 90;

  /** With the stage folded away, there is nothing for it to lie over. */
  const { folded }: { folded: boolean } = $props();
  const screen = getScreen();
  let numbers = $state.raw<number[]>([]);
  const told = $derived(
    screen.view.log.filter(({ number, undone }) => numbers.includes(number) && !undone),
  );
  const letters = $derived(told.reduce((sum, { text }) => sum + text.length, 0));

  let toldIn = untrack(() => screen.view.scene);
  $effect(() => {
    const { scene } = screen.view;
    const fresh = screen.table.news.filter(({ kind }) => kind === "narration");
    if (fresh.length || scene !== toldIn) numbers = fresh.map(({ number }) => number);
    toldIn = scene;
  });

  $effect(() => {
    if (!numbers.length) return;
    const timer = setTimeout(() => (numbers = []), Math.max(LEAST_TIME, letters * TIME_A_LETTER));
    return () => clearTimeout(timer);
  });
</script>

{#if told.length}
  <div class={["anchor", { folded }]}>
    <figure aria-label="Narration">
      <blockquote>
        {#each told as { number, text } (number)}<p>{text}</p>{/each}
      </blockquote>
      <button class="button quiet square" aria-label="Put it away" onclick={() => (numbers = [])}>
        <X size={16} />
      </button>
    </figure>
  </div>
{/if}

<style>
  .anchor {
    position: relative;
    z-index: 3;
    flex: none;
    height: 0;
    pointer-events: none;
  }

  figure {
    display: flex;
    align-items: start;
    gap: 4px;
    width: fit-content;
    max-width: min(100% - 16px, 44em);
    margin: 8px auto;
    padding: 6px 6px 6px 16px;
    border: 1px solid var(--line-strong);
    border-left: 3px solid var(--info);
    border-radius: var(--radius);
    background: #0d141df2;
    box-shadow: var(--shadow);
    font-size: 15px;
    pointer-events: auto;
  }

  blockquote {
    display: grid;
    gap: 0.5em;
    max-height: 28dvh;
    margin: 0;
    padding: 5px 0;
    overflow-y: auto;
    font-style: italic;
    line-height: 1.4;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  button {
    flex: none;
  }

  @media (width < 900px) and (orientation: portrait) {
    .folded {
      height: auto;
    }
  }
</style>
