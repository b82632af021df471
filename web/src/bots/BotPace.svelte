<script lang="ts">
  import { getScreen } from "../fight/screen.svelte";

  const SECONDS = { Slow: 2.5, Steady: 1, Fast: 0.3 };
  const screen = getScreen();
</script>

<div class="row" role="group" aria-label="Pace">
  <span class="muted">Pace</span>
  {#each Object.entries(SECONDS) as [label, seconds]}
    <button
      class="button"
      title="A command every {seconds} s"
      aria-pressed={screen.view.gm?.bot_pace === seconds}
      onclick={() => screen.bots.pace(seconds)}
    >
      {label}
    </button>
  {/each}
</div>

<style>
  div {
    gap: 4px;
  }

  span {
    margin-right: 4px;
  }
</style>
