<!-- @component The GM's note on a scene, in sight until it has been read. -->
<script lang="ts" module>
  import { SvelteSet } from "svelte/reactivity";

  const read = new SvelteSet<string>();
</script>

<script lang="ts">
  import { X } from "@lucide/svelte";
  import { getScreen } from "../fight/screen.svelte";
  import GmNote from "./GmNote.svelte";

  const screen = getScreen();
  const { id, scene, gm } = $derived(screen.view);
  const key = $derived(`${id} ${scene}`);
</script>

{#if gm?.notes.scene && !read.has(key)}
  <section aria-label="Note on this scene">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard scrolls it) -->
    <div tabindex="0"><GmNote text={gm.notes.scene} /></div>
    <button
      class="button quiet square"
      title="It stays in the GM’s panel"
      aria-label="Put the note away"
      onclick={() => read.add(key)}
    >
      <X />
    </button>
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: 4px;
    padding: 6px 6px 6px 10px;
    border-bottom: 1px solid var(--line-strong);
    background: var(--panel);
  }

  div {
    max-height: 14dvh;
    overflow-y: auto;
  }
</style>
