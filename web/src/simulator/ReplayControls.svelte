<!-- @component Plays, pauses, steps and scrubs a recording. -->
<script lang="ts">
  import { Pause, Play, StepBack, StepForward } from "@lucide/svelte";
  import type { Recording } from "./recording.svelte";

  const STEP_MS = 900;

  const { recording }: { recording: Recording } = $props();
  const last = $derived(recording.views.length - 1);
  let wanted = $state(true);
  let speed = $state(1);
  const playing = $derived(wanted && recording.place < last);

  $effect(() => {
    if (!playing) return;
    const timer = setInterval(() => recording.place++, STEP_MS / speed);
    return () => clearInterval(timer);
  });

  function toggle() {
    wanted = !playing;
    if (recording.place === last) recording.place = 0;
  }

  function goTo(place: number) {
    wanted = false;
    recording.place = place;
  }
</script>

{#snippet step(by: number, label: string, Picture: typeof Play)}
  <button
    class="button square"
    title={label}
    data-repeats
    aria-label={label}
    aria-disabled={!recording.views[recording.place + by]}
    onclick={() => goTo(recording.place + by)}
  >
    <Picture />
  </button>
{/snippet}

<div class="row wrap">
  {@render step(-1, "Step back", StepBack)}
  <!-- svelte-ignore a11y_autofocus (it is what the dialog was opened for) -->
  <button class="play button primary" autofocus onclick={toggle}>
    {#if playing}<Pause /> Pause{:else}<Play /> Play{/if}
  </button>
  {@render step(1, "Step forward", StepForward)}
  <input
    type="range"
    aria-label="Place in the fight"
    max={last}
    bind:value={() => recording.place, goTo}
  />
  <p class="figure">Round {recording.view?.round} of {recording.views[last]?.round}</p>
  <select aria-label="Speed" bind:value={speed}>
    {#each [1, 2, 4] as times}<option value={times}>{times}×</option>{/each}
  </select>
</div>

<style>
  div {
    gap: 4px 6px;
  }

  .play {
    width: 80px;
  }

  input {
    flex: 1;
    margin: 0 8px;
    padding: 0;
    accent-color: var(--amber);
    cursor: pointer;

    @media (width < 600px) {
      flex-basis: 100%;
      order: -1;
      height: 28px;
      margin: 0;
    }
  }

  p {
    margin-left: auto;
    font-size: 12px;
  }
</style>
