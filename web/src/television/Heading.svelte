<!-- @component The scene's name and goal, and the order of turns. -->
<script lang="ts">
  import { Circle, CircleCheck, CircleX, Hourglass, Target, WifiOff } from "@lucide/svelte";
  import { getScreen } from "../fight/screen.svelte";
  import Turns from "./Turns.svelte";

  const MARKS = { open: Circle, met: CircleCheck, failed: CircleX };

  /** Whether it names the scene, which is otherwise done in large letters below it. */
  const { titled }: { titled: boolean } = $props();
  const screen = getScreen();
  const { name, fight, elsewhere } = $derived(screen.view);
  const goal = $derived(fight.task || (screen.exploring ? "" : fight.goal));
</script>

<header>
  <h1 class={["clip", { quiet: !titled }]}>{(titled && fight.name) || name}</h1>
  {#if !screen.exploring}<Turns />{/if}
  <ul class="row wrap" aria-label="The goal">
    {#if !screen.table.live.connected}
      <li class="row failed"><WifiOff size="1em" /> Reconnecting…</li>
    {/if}
    {#if elsewhere}<li class="row"><Hourglass size="1em" /> The table is elsewhere</li>{/if}
    {#if goal && (fight.task || !fight.objectives.length)}
      <li class="row goal"><Target size="1em" /> <span class="clip">{goal}</span></li>
    {/if}
    {#each fight.objectives as { text, progress, instead }}
      {const Mark = $derived(MARKS[progress])}
      <li class={["row", progress]}>
        {#if instead}<em>or</em>{/if}
        <Mark size="1em" />
        {text}
      </li>
    {/each}
  </ul>
</header>

<style>
  header {
    display: grid;
    grid-template-columns: fit-content(40%) minmax(0, 1fr);
    align-items: center;
    gap: 2px 28px;
    padding: 12px var(--edge) 10px;
    text-shadow: 0 1px 4px #000;
  }

  h1 {
    font-size: 26px;
    letter-spacing: 0.08em;
    line-height: 1.6;
    text-transform: uppercase;
  }

  .quiet {
    color: var(--muted);
    font-size: 16px;
    letter-spacing: 0.2em;
  }

  ul {
    grid-column: 1 / -1;
    gap: 0 20px;
    max-height: 2.9em;
    overflow: clip;
    font-size: 15px;
  }

  li {
    gap: 6px;
  }

  .goal {
    color: var(--info);
    font-weight: 600;
  }

  .met {
    color: var(--good);
  }

  .failed {
    color: var(--bad);
  }
</style>
