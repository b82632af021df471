<!-- @component A mission's scenes in the order of play, after its own page. -->
<script lang="ts">
  import { ScrollText, TriangleAlert } from "@lucide/svelte";
  import { getEditing } from "../editing.svelte";
  import AddSceneButton from "./AddSceneButton.svelte";
  import { moveScene, takeIdFromName } from "./changes";
  import { sceneName } from "./parts";
  import SceneMenu from "./SceneMenu.svelte";

  const editing = getEditing();
  const { scenes } = $derived(editing.mission);
  let dragged = $state<string>();

  const inView = (node: Element) => node.scrollIntoView({ block: "nearest", inline: "nearest" });
</script>

<nav class="row" aria-label="Scenes">
  <button
    class="tab row"
    aria-current={editing.onOverview}
    title="Its briefing, squad and handouts"
    onclick={() => (editing.onOverview = true)}
  >
    <ScrollText size={15} /> Mission
  </button>
  <ol class="row">
    {#each scenes as scene, n}
      {const open = $derived(!editing.onOverview && scene.id === editing.scene.id)}
      {const [problem] = $derived(editing.saver.reviewOf(scene.id).problems)}
      {#snippet number()}
        <span class="figure">{n + 1}</span>
        {#if problem}
          <span class="row" role="img" aria-label="Not ready" title={problem}>
            <TriangleAlert size={14} color="var(--bad)" />
          </span>
        {/if}
      {/snippet}
      <li
        ondragover={(event) => dragged && event.preventDefault()}
        ondrop={() => dragged && moveScene(editing, dragged, n)}
      >
        {#if open}
          <div class="tab row" aria-current="true" {@attach inView}>
            {@render number()}
            <input
              aria-label="Name of the scene"
              placeholder="Name this scene"
              maxlength="80"
              size={Math.min(24, Math.max(10, scene.draft.name.length))}
              autocomplete="off"
              bind:value={() => scene.draft.name, (name) => editing.change({ name }, "name")}
              onchange={() => takeIdFromName(editing)}
            />
            <SceneMenu {scene} place={n} />
          </div>
        {:else}
          <button
            class="tab row"
            draggable="true"
            ondragstart={({ dataTransfer }) =>
              dataTransfer?.setData("application/x-omnitable-scene", (dragged = scene.id))}
            ondragend={() => (dragged = undefined)}
            onclick={() => editing.open(scene.id)}
          >
            {@render number()}
            <span class="clip">{sceneName(scene)}</span>
          </button>
        {/if}
      </li>
    {/each}
  </ol>
  <AddSceneButton />
</nav>

<style>
  nav {
    gap: 0;
    padding-right: 8px;
    border-bottom: 1px solid var(--line);
    background: var(--void);
  }

  ol {
    gap: 0;
    min-width: 0;
    margin-right: 4px;
    overflow-x: auto;
    scrollbar-width: thin;
  }

  li {
    flex: none;
  }

  .tab {
    flex: none;
    gap: 8px;
    height: calc(var(--control) + 6px);
    padding: 0 14px;
    border-right: 1px solid var(--line);
    color: var(--muted);
    font: 600 14px var(--display);
    outline-offset: -2px;

    &:hover {
      color: var(--text);
    }

    &[aria-current="true"] {
      background: var(--raised);
      box-shadow: inset 0 -2px var(--amber);
      color: var(--amber);
    }
  }

  div.tab {
    gap: 2px;
    padding-right: 2px;
  }

  .clip {
    max-width: 200px;
  }

  .figure {
    color: var(--faint);
  }

  input {
    height: 26px;
    max-width: 34vw;
    padding: 0 5px;
    background: none;
    color: inherit;
    font: inherit;
    text-overflow: ellipsis;
    field-sizing: content;

    &:not(:hover, :focus, :placeholder-shown) {
      border-color: transparent;
    }
  }
</style>
