<!-- @component A campaign away from the table: its scenes, its party, and its story. -->
<script lang="ts">
  import { Clapperboard, Rocket, ScrollText, UsersRound } from "@lucide/svelte";
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import type { Table } from "../api/table.svelte";
  import Composer from "../posts/Composer.svelte";
  import CreatureSheet from "../creature/CreatureSheet.svelte";
  import Banners from "../fight/Banners.svelte";
  import { ScreenState, setScreen } from "../fight/screen.svelte";
  import PartyPanel from "../party/PartyPanel.svelte";
  import Story from "../stream/Story.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import GmHome from "./GmHome.svelte";
  import HomeBar from "./HomeBar.svelte";
  import PlayerHome from "./PlayerHome.svelte";

  const wide = new MediaQuery("width >= 1100px");

  const { table }: { table: Table } = $props();
  const screen = setScreen(new ScreenState(untrack(() => table)));
  const { view, inspected } = $derived(screen);
  let tab = $state("first");

  const tabs = $derived([
    { id: "first", label: view.gm ? "Scenes" : "Home", Picture: view.gm ? Clapperboard : Rocket },
    { id: "party", label: "Party", Picture: UsersRound },
    { id: "story", label: "Story", Picture: ScrollText, unread: screen.reading.count },
  ]);
  const shows = (id: string) => wide.current || tab === id;
</script>

<svelte:head><title>{table.title}</title></svelte:head>

<main class={{ wide: wide.current }} aria-busy={table.busy} data-version={view.version}>
  <div class="top"><HomeBar /><Banners /></div>
  {#if shows("first")}
    <section class="first" aria-label="Campaign home">
      {#if view.gm}<GmHome />{:else}<PlayerHome />{/if}
    </section>
  {/if}
  {#if shows("party")}
    <div class="panel"><PartyPanel>{""}</PartyPanel></div>
  {/if}
  {#if shows("story")}
    <div class="panel story"><Story /><Composer /></div>
  {/if}
  {#if !wide.current}
    <nav class="tabs" aria-label="Panels">
      {#each tabs as { id, label, Picture, unread } (id)}
        <button class="row" aria-current={id === tab} onclick={() => (tab = id)}>
          <Picture size={15} />
          {label}
          {#if unread && id !== tab}<span class="tag">{unread} new</span>{/if}
        </button>
      {/each}
    </nav>
  {/if}
</main>

{#if screen.pane === "sheet" && inspected}
  <Dialog title="Sheet" width={480} onclose={() => (screen.pane = "party")}>
    <CreatureSheet id={inspected} creature={view.combatants[inspected]!} />
  </Dialog>
{/if}

<style>
  main {
    --banners-height: 35dvh;
    position: fixed;
    inset: var(--above-page, 0) 0 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  .wide {
    grid-template-columns: minmax(0, 1fr) clamp(310px, 24vw, 420px) clamp(320px, 26vw, 520px);

    .panel {
      border-left: 1px solid var(--line);
    }
  }

  .top {
    grid-column: 1 / -1;
  }

  .first {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 16px;
    padding: clamp(12px, 1.6vw, 24px) max(clamp(12px, 1.6vw, 24px), 50% - 480px);
    overflow-y: auto;
    background: radial-gradient(900px 340px at 25% 0, #16304a99, transparent) no-repeat;
  }

  .panel {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    background: var(--panel);
  }

  .story {
    grid-template-rows: minmax(0, 1fr) auto;
  }

  nav {
    border: 0;
    border-top: 1px solid var(--line);
    background: var(--panel);

    button {
      height: 48px;
    }
  }

  .tag {
    border-color: var(--info);
    color: var(--info);
  }
</style>
