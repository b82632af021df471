<!-- @component The fight for a screen that everyone watches from across the room. -->
<script lang="ts">
  import { Expand } from "@lucide/svelte";
  import { untrack } from "svelte";
  import type { Table } from "../api/table.svelte";
  import Bars from "../creature/Bars.svelte";
  import CreatureIcon from "../creature/CreatureIcon.svelte";
  import { ScreenState, setScreen } from "../fight/screen.svelte";
  import FightArea from "../fight/FightArea.svelte";
  import TopBar from "../fight/TopBar.svelte";
  import Log from "../log/Log.svelte";
  import StayAwake from "./StayAwake.svelte";

  const { table }: { table: Table } = $props();
  const screen = setScreen(new ScreenState(untrack(() => table)));
  const { name, version, teams, combatants, active, map } = $derived(screen.view);
  const party = $derived(
    Object.entries(combatants).filter(([, { team }]) =>
      teams.some(({ id, party }) => party && id === team),
    ),
  );
  let fullscreenElement = $state<Element | null>(null);
</script>

<svelte:head><title>{name} · Omnitable</title></svelte:head>
<svelte:document bind:fullscreenElement />

<main data-version={version}>
  <div class="top"><TopBar /></div>
  <FightArea />
  <aside>
    <!-- With no map, the stage shows everyone already. -->
    <ul class="stack" aria-label="The party" hidden={!map}>
      {#each party as [id, creature] (id)}
        <li class={["row", { down: creature.down }]} aria-current={active.includes(id)}>
          <CreatureIcon {creature} size={32} />
          <h2 class="clip">{creature.name}</h2>
          <div class="grow"><Bars bars={creature.bars} /></div>
        </li>
      {/each}
    </ul>
    <Log glance />
    {#if document.fullscreenEnabled && !fullscreenElement}
      <button class="button quiet" onclick={() => document.documentElement.requestFullscreen()}>
        <Expand /> Fill the screen
      </button>
    {/if}
  </aside>
  <StayAwake />
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: "top top" auto "stage side" minmax(0, 1fr) / minmax(0, 1fr) 28vw;

    @media (width < 900px) and (orientation: portrait) {
      grid-template: "top" auto "stage" minmax(0, 1fr) "side" 45dvh / minmax(0, 1fr);
    }
  }

  .top {
    grid-area: top;
  }

  aside {
    display: flex;
    flex-direction: column;
    grid-area: side;
    min-height: 0;
    border-left: 1px solid var(--line);
    background: var(--panel);

    > :global(section) {
      flex: 1;
    }
  }

  .top,
  aside {
    @media (width >= 1600px) {
      zoom: 1.45;
    }

    @media (width >= 3000px) {
      zoom: 2.8;
    }
  }

  ul {
    gap: 0;
    border-bottom: 1px solid var(--line);

    &[hidden] {
      display: none;
    }
  }

  li {
    padding: 5px 12px;

    &[aria-current="true"] {
      background: var(--raised);
      box-shadow: inset 3px 0 var(--text);
    }
  }

  h2 {
    width: 28%;
    font-size: 14px;
  }

  .down h2 {
    color: var(--faint);
  }
</style>
