<!-- @component Loops the sound of the scene that this screen shows. -->
<script lang="ts">
  import { Volume2 } from "@lucide/svelte";
  import { untrack } from "svelte";
  import { reasonFor } from "../api/client";
  import { soundRoutes } from "../api/sounds";
  import type { Table } from "../api/table.svelte";
  import { speaker } from "./speaker.svelte";

  const { table }: { table: Table } = $props();
  const sound = $derived(table.view?.fight.sound);
  const paused = $derived(table.view?.sound_paused);
  let src = $state<string>();
  let tries = $state(0);

  $effect(() => {
    void tries;
    if (!sound) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    untrack(() => soundRoutes(table))
      .fetch(sound, signal)
      .then(
        (blob) => signal.aborted || (src = URL.createObjectURL(blob)),
        (error) => signal.aborted || (speaker.problem = reasonFor(error)),
      );
    return () => {
      leaving.abort();
      if (src) URL.revokeObjectURL(src);
      src = speaker.problem = undefined;
    };
  });

  // A download that was cut off starts again with the connection.
  $effect(() => {
    if (table.live.connected) untrack(() => speaker.problem && tries++);
  });

  $effect(() => (src && !paused ? speaker.play() : speaker.pause()));
</script>

<audio
  {src}
  loop
  onerror={() => src && (speaker.problem = "This browser cannot play the scene’s sound.")}
  {@attach speaker.attach}
></audio>
{#if speaker.blocked}
  <p class="row" role="status"><Volume2 size="1.2em" /> Press anywhere, or any key, for sound</p>
{/if}

<style>
  p {
    position: fixed;
    top: 0;
    left: 50%;
    z-index: 6;
    padding: 0.15em 1em;
    border-radius: 0 0 var(--radius) var(--radius);
    background: var(--amber);
    color: var(--on-amber);
    font: 600 max(12px, 0.9vw) var(--display);
    white-space: nowrap;
    translate: -50%;
    pointer-events: none;
  }
</style>
