<!-- @component The editor's page: creatures on the left, the map, and the panels on the right. -->
<script lang="ts">
  import { Map, Package, Scale, UserRoundPlus, UsersRound, Zap } from "@lucide/svelte";
  import { untrack } from "svelte";
  import { narrow } from "../browser/narrow";
  import Brushes from "./map/Brushes.svelte";
  import EditorMap from "./map/EditorMap.svelte";
  import { setEditing, type Editing } from "./editing.svelte";
  import EditorBar from "./EditorBar.svelte";
  import { sizeOf } from "./map/painting";
  import ToolHint from "./map/ToolHint.svelte";
  import MapPanel from "./map/MapPanel.svelte";
  import ProblemsAndDifficulty from "./ProblemsAndDifficulty.svelte";
  import CreatureCatalog from "./creatures/CreatureCatalog.svelte";
  import Overview from "./mission/Overview.svelte";
  import SceneStrip from "./mission/SceneStrip.svelte";
  import RulesPanel from "./RulesPanel.svelte";
  import { shortcut } from "./shortcuts";
  import Teams from "./creatures/Teams.svelte";
  import ObjectsPanel from "./objects/ObjectsPanel.svelte";
  import TriggersPanel from "./triggers/TriggersPanel.svelte";
  import SaveProblem from "./SaveProblem.svelte";

  const props: { editing: Editing; onreopen: () => void } = $props();
  const editing = setEditing(untrack(() => props.editing));
  const size = $derived(editing.map && sizeOf(editing.map));

  // Not by its id, which changes with its name, in the middle of whatever press ends the typing.
  const { scenes } = $derived(editing.mission);
  const place = $derived(`${scenes.indexOf(editing.scene)} of ${scenes.length}`);

  const tabs = $derived(
    (
      [
        { panel: "add", label: "Add", Picture: UserRoundPlus, there: narrow.current },
        { panel: "creatures", label: "Creatures", Picture: UsersRound, there: !!editing.map },
        { panel: "objects", label: "Objects", Picture: Package, there: true },
        { panel: "triggers", label: "Triggers", Picture: Zap, there: true },
        { panel: "map", label: "Map", Picture: Map, there: true },
        { panel: "rules", label: "Rules", Picture: Scale, there: true },
      ] as const
    ).filter(({ there }) => there),
  );
  const shown = $derived((tabs.find(({ panel }) => panel === editing.panel) ?? tabs[0]!).panel);

  // The game may have changed, or a character or a pack in another tab.
  async function reloadChoices() {
    const choices = await editing.routes.choices().catch(() => undefined);
    if (choices) editing.choices = choices;
  }
  $effect(() => {
    if (editing.saver.rules !== editing.choices.rules) reloadChoices();
  });
</script>

<svelte:window onkeydown={(event) => shortcut(editing, event)} onfocus={reloadChoices} />

<div class="editor">
  <div class="top">
    <EditorBar /><SaveProblem onreopen={props.onreopen} />{#if editing.isMission}<SceneStrip />{/if}
  </div>

  {#if editing.onOverview}
    <Overview />
  {:else}
    {#key place}{@render scene()}{/key}
  {/if}
</div>

{#snippet scene()}
  {#if !narrow.current}<aside class="left" aria-label="Palette"><CreatureCatalog /></aside>{/if}

  <main aria-busy={editing.saver.busy}>
    {#if size}
      <Brushes />
      {#key `${size.width} ${size.height} ${editing.grid.shape}`}<EditorMap />{/key}
      <ToolHint />
    {:else}
      <div class="mapless"><Teams /></div>
    {/if}
  </main>

  <aside class="right" aria-label="Settings">
    <nav class="tabs" aria-label="Panels">
      {#each tabs as { panel, label, Picture } (panel)}
        <button class="row" aria-current={panel === shown} onclick={() => (editing.panel = panel)}>
          <Picture size={15} />
          {label}
        </button>
      {/each}
    </nav>
    {#key shown}
      <div class="panel">
        {#if shown === "add"}
          <CreatureCatalog />
        {:else if shown === "creatures"}
          <Teams />
        {:else if shown === "objects"}
          <ObjectsPanel />
        {:else if shown === "triggers"}
          <TriggersPanel />
        {:else if shown === "map"}
          <MapPanel />
        {:else}
          <RulesPanel />
        {/if}
      </div>
    {/key}
    <ProblemsAndDifficulty />
  </aside>
{/snippet}

<style>
  .editor {
    display: grid;
    grid-template:
      "top top top" auto
      "left main right" minmax(0, 1fr) / 256px minmax(0, 1fr) 312px;
    height: 100dvh;

    @media (width < 900px) {
      grid-template: "top" auto "main" minmax(0, 1fr) "right" minmax(0, 1fr) / minmax(0, 1fr);
    }
  }

  .top {
    grid-area: top;
  }

  .left {
    grid-area: left;
    border-right: 1px solid var(--line);
    background: var(--panel);
  }

  main,
  .right {
    display: flex;
    flex-direction: column;
  }

  main {
    grid-area: main;
  }

  .right {
    grid-area: right;
    border-left: 1px solid var(--line);
    background: var(--panel);

    @media (width < 900px) {
      border-top: 1px solid var(--line);
      border-left: 0;
    }
  }

  .left,
  .panel,
  .mapless {
    position: relative;
    flex: 1;
    overflow-y: auto;
  }

  nav.tabs button {
    flex-direction: column;
    gap: 1px;
    height: 44px;
    font-size: 12px;
  }
</style>
