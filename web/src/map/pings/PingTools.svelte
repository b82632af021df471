<!-- @component The map's buttons for a ping and the ruler, and what to do with the one in hand. -->
<script lang="ts">
  import { MapPin, Ruler } from "@lucide/svelte";
  import { chatRoutes } from "../../api/story/chat";
  import { getScreen } from "../../fight/screen.svelte";
  import { attempt } from "../../ui/notices.svelte";
  import { pointer } from "./pointer.svelte";

  const TOOLS = [
    { tool: "ping", label: "Ping a square", Picture: MapPin },
    { tool: "ruler", label: "Measure", Picture: Ruler },
  ] as const;

  const screen = getScreen();

  function share({ start, end }: { start: string; end: string }) {
    pointer.take();
    attempt(() => chatRoutes(screen.view.id, screen.table.scene).ping({ start, square: end }));
  }
</script>

{#if screen.role !== "watcher"}
  {#each TOOLS as { tool, label, Picture } (tool)}
    <button
      class="button quiet square"
      title={label}
      aria-label={label}
      aria-pressed={pointer.tool === tool}
      onclick={() => pointer.take(tool)}
    >
      <Picture />
    </button>
  {/each}
{/if}
{#if pointer.tool}
  <div class="row" role="status">
    {#if pointer.tool === "ping"}
      Pick the square to show everyone.
    {:else if pointer.ruler?.fixed}
      {const ruler = $derived(pointer.ruler)}
      {ruler.start} to {ruler.end}
      <button class="button" onclick={() => share(ruler)}>Show everyone</button>
    {:else}
      Pick where to measure {pointer.ruler ? "to" : "from"}.
    {/if}
  </div>
{/if}

<style>
  div {
    position: absolute;
    top: 0;
    right: calc(100% + 8px);
    min-height: 38px;
    padding: 3px 10px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--raised);
    white-space: nowrap;

    @media (width < 900px) {
      inset: auto 0 calc(100% + 6px) auto;
    }
  }
</style>
