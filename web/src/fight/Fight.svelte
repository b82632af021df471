<script lang="ts">
  import { untrack } from "svelte";
  import type { Table } from "../api/table.svelte";
  import OwnCharacters from "../characters/OwnCharacters.svelte";
  import CreatureSheet from "../creature/CreatureSheet.svelte";
  import ActionBar from "../actions/ActionBar.svelte";
  import PartyPanel from "../party/PartyPanel.svelte";
  import Reminders from "../gm/Reminders.svelte";
  import GmPanel from "../gm/GmPanel.svelte";
  import Composer from "../posts/Composer.svelte";
  import OddsDialog from "../odds/OddsDialog.svelte";
  import Story from "../stream/Story.svelte";
  import { narrow } from "../browser/narrow";
  import TurnStatus from "./TurnStatus.svelte";
  import { ScreenState, setScreen, type Pane } from "./screen.svelte";
  import FightArea from "./FightArea.svelte";
  import Tabs from "./Tabs.svelte";
  import TopBar from "./TopBar.svelte";
  import UnsentCommand from "../actions/UnsentCommand.svelte";

  const { table }: { table: Table } = $props();
  const screen = setScreen(new ScreenState(untrack(() => table)));
  const { view } = $derived(screen);

  const pane = $derived(screen.pane === "actions" && !narrow.current ? "story" : screen.pane);

  const asking = $derived(view.question !== null);
  $effect(() => {
    if (asking) screen.pane = "actions";
  });

  const idle = $derived(!!table.seat && !screen.mine.length);

  // A phone turns to what matters now, unless its player is in the middle of a sentence.
  const wanted = $derived.by(() => {
    const acts = table.due && table.due !== "check";
    if (screen.role !== "player" || (acts && !narrow.current)) return;
    if (acts) return "actions";
    if (idle) return "party";
  });
  const turnTo = (pane: Pane) => {
    if (!document.activeElement?.matches("input, textarea")) screen.pane = pane;
  };
  $effect(() => {
    if (wanted) turnTo(wanted);
  });
  // The party's page hides the story, and a phone's map. It gives way when a fight begins, and when
  // a player has been given someone to play.
  const leaveParty = () => untrack(() => screen.pane === "party" && turnTo("actions"));
  const fighting = $derived(!screen.exploring);
  $effect(() => {
    if (!idle) leaveParty();
  });
  $effect(() => {
    if (fighting && !idle) leaveParty();
  });
  const reading = $derived(
    pane === "party" || pane === "story" || (pane !== "actions" && screen.exploring && !view.map),
  );

  function onkeydown(event: KeyboardEvent) {
    screen.input = "keyboard";
    if (event.key === "Escape" && !(event.target as Element).closest("dialog")) screen.cancel();
  }
</script>

<svelte:head><title>{table.title}</title></svelte:head>
<svelte:window
  onkeydowncapture={onkeydown}
  onpointerdowncapture={({ pointerType }) => (screen.input = pointerType)}
/>

<main
  class={{ described: !view.map, reading, walking: !fighting && view.map && pane === "actions" }}
  aria-busy={table.busy}
  data-version={view.version}
>
  <TopBar />
  <FightArea folded={reading} />
  {#if table.waiting}<UnsentCommand label={table.waiting.label} />{:else}<TurnStatus />{/if}
  {#if pane === "actions" || !narrow.current}<ActionBar />{/if}
  {#if view.gm && !narrow.current}<Reminders />{/if}
  <Tabs shown={pane} />
  {#if pane !== "actions"}
    <aside style:padding-bottom="{screen.overhang}px">
      {#if pane === "sheet" && screen.inspected}
        {#key screen.inspected}
          <CreatureSheet id={screen.inspected} creature={view.combatants[screen.inspected]!} />
        {/key}
      {:else if pane === "party"}
        <PartyPanel>
          {#if screen.role === "player"}<OwnCharacters />{/if}
        </PartyPanel>
      {:else if pane === "gm" && view.gm}
        <GmPanel gm={view.gm} />
      {:else}
        <Story />
      {/if}
      {#if pane === "story" || !narrow.current}<Composer />{/if}
    </aside>
  {/if}
</main>
<OddsDialog />

<style>
  main {
    --side: clamp(320px, 25vw, 440px);
    position: fixed;
    inset: var(--above-page, 0) 0 0;
    display: grid;
    grid-template:
      "top top" auto
      "stage reminders" auto
      "stage tabs" auto
      "stage side" minmax(0, 1fr)
      "cue cue" auto
      "dock dock" auto
      / minmax(0, 1fr) var(--side);
    overflow: clip;

    @media (width < 900px) {
      grid-template:
        "top" auto
        "stage" minmax(0, 1fr)
        "cue" auto
        "dock" max(var(--dock, 40dvh), var(--least-dock, 300px))
        "tabs" auto
        / minmax(0, 1fr);
    }

    @media (height >= 760px) {
      --dock: 43dvh;
    }

    @media (width < 900px) and (orientation: landscape) {
      grid-template:
        "top dock" auto
        "stage dock" minmax(0, 1fr)
        "cue tabs" auto
        / minmax(0, 1fr) 340px;
    }
  }

  /* With no map, the story is where the fight happens. */
  .described {
    --side: clamp(320px, 32vw, 560px);
  }

  /* There is less to choose from than in a fight, and the map is what a player presses. */
  .walking {
    --dock: 33dvh;
    --least-dock: 240px;
  }

  .reading {
    @media (width < 900px) and (orientation: portrait) {
      grid-template-rows: auto auto auto minmax(0, 1fr) auto;
    }
  }

  aside {
    display: grid;
    grid-area: side;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    border-left: 1px solid var(--line);
    background: var(--panel);

    @media (width < 900px) {
      grid-area: dock;
      border-top: 1px solid var(--line-strong);
      border-left: 0;
    }
  }
</style>
