<!-- @component Fills the height that it is allowed, and turns its own pages at a reader's pace. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const LEAST_MS = 8000;
  const MS_A_LETTER = 65;
  /** How much of a page it moves on by, so that a line at the fold is seen whole on one of them. */
  const STRIDE = 0.7;

  interface Props {
    /** Called once the last page has been read. Without it, the pages go round again. */
    onread?: () => void;
    children: Snippet;
  }
  const { onread, children }: Props = $props();
  let room = $state(0);
  let length = $state(0);
  let turned = $state(0);
  let content = $state<HTMLElement>();

  const hidden = $derived(length - room > 2 ? length - room : 0);
  const last = $derived(Math.ceil(hidden / (room * STRIDE || 1)));
  const page = $derived(Math.min(turned, last));

  $effect(() => {
    const letters = (content?.textContent?.length ?? 0) / (last + 1);
    const turn = page < last ? () => (turned = page + 1) : (onread ?? (() => (turned = 0)));
    const timer = setTimeout(turn, Math.max(LEAST_MS, letters * MS_A_LETTER));
    return () => clearTimeout(timer);
  });
</script>

<div class={["window", { above: page > 0, below: page < last }]} bind:clientHeight={room}>
  <div
    class="content"
    style:translate="0 {last && (-100 * hidden * page) / last / length}%"
    bind:clientHeight={length}
    bind:this={content}
  >
    {@render children()}
  </div>
</div>

<style>
  .window {
    min-height: 0;
    max-height: var(--page-height, none);
    overflow: clip;
    mask: linear-gradient(var(--top, #000), #000 0.9em calc(100% - 0.9em), var(--bottom, #000));
  }

  .above {
    --top: #0000;
  }

  .below {
    --bottom: #0000;
  }

  .content {
    transition: translate 900ms ease-in-out;
  }
</style>
