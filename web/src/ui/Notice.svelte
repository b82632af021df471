<script lang="ts">
  import { Ban, X } from "@lucide/svelte";
  import { notices } from "./notices.svelte";
  import { showOnTop } from "./popovers";

  const SHOWN_MS = 9000;
  const dismiss = () => (notices.current = undefined);

  function expire() {
    if (notices.current?.stays) return;
    const timer = setTimeout(dismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }
</script>

{#key notices.current}
  {#if notices.current}
    {const { text, bad, undo } = $derived(notices.current)}
    <div
      class={["row", { bad }]}
      popover="manual"
      role="alert"
      {@attach showOnTop}
      {@attach expire}
    >
      {#if bad}<Ban color="var(--bad)" />{/if}
      <p class="grow">{text}</p>
      {#if undo}<button class="button" onclick={undo}>Undo</button>{/if}
      <button class="button quiet square" aria-label="Dismiss" onclick={dismiss}><X /></button>
    </div>
  {/if}
{/key}

<style>
  div {
    inset: 64px 0 auto;
    max-width: min(560px, 100vw - 16px);
    margin-inline: auto;
    padding: 6px 6px 6px 14px;
  }

  .bad {
    border-color: var(--bad);
  }

  p {
    white-space: pre-line;
  }
</style>
