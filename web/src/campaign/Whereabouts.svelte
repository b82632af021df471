<!-- @component The scene that this screen is in, and the way back to it. -->
<script lang="ts">
  import { ArrowRight } from "@lucide/svelte";
  import type { Snippet } from "svelte";
  import { getScreen } from "../fight/screen.svelte";
  import { tableLink } from "../route.svelte";
  import Backdrop from "../scenes/Backdrop.svelte";

  const { children }: { children?: Snippet } = $props();
  const screen = getScreen();
  const { id, name, scene, fight, phase, round, gm } = $derived(screen.view);
</script>

<div class="banner">
  <Backdrop id={fight.backdrop} seed={scene ? fight.name : name} size="medium" />
  <div class="words stack">
    {#if scene}
      <p class="caption">
        {gm ? "On the table" : "You are here"} · {phase === "fighting"
          ? `Round ${round}`
          : "Exploring"}
      </p>
      <h2>{fight.name}</h2>
      {#if fight.briefing}<p class="briefing">{fight.briefing}</p>{/if}
      <div class="row wrap">
        <a class="button primary" href={tableLink(id)}>Back to the table <ArrowRight /></a>
        {@render children?.()}
      </div>
    {:else}
      <h2>{name}</h2>
      <p>The party is gathering. The first scene opens here when the GM is ready.</p>
    {/if}
  </div>
</div>

<style>
  .banner {
    position: relative;
    display: grid;
    flex: none;
    min-height: 176px;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 8px;
  }

  .words {
    position: relative;
    align-content: end;
    gap: 6px;
    padding: 16px 18px;
    background: linear-gradient(90deg, #070b11e8, #070b11b0 55%, #070b1130);
  }

  .caption {
    color: var(--info);
  }

  h2 {
    font-size: 24px;
  }

  p {
    max-width: 56ch;
  }

  .briefing {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  .row {
    margin-top: 6px;
  }
</style>
