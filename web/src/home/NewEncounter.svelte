<script lang="ts">
  import { FolderOpen, Plus } from "@lucide/svelte";
  import { addEncounter, importEncounter } from "../api/prep/library";
  import type { GameView } from "../api/types";
  import { blankMap, USUAL_ENTRY } from "../editor/map/painting";
  import type { CellShape } from "../map/cells/grid";
  import ShapeChoice from "../map/cells/ShapeChoice.svelte";
  import { encounterLink } from "../route.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import { attempt } from "../ui/notices.svelte";

  const { games }: { games: GameView[] } = $props();
  let choosing = $state<"mission" | "encounter">();
  let shape = $state<CellShape>("square");
  let busy = $state(false);

  async function edit(adding: Promise<{ id: string }>) {
    busy = true;
    await attempt(async () => (location.hash = encounterLink((await adding).id)));
    busy = false;
  }

  function blank(rules: string) {
    const ground = { rules, map: blankMap(shape) };
    if (choosing === "encounter") return edit(addEncounter(ground));
    return edit(
      addEncounter({ ...ground, start: "exploring", entry: USUAL_ENTRY }, { squad: true }),
    );
  }
</script>

<div class="row">
  <button class="button" onclick={() => (choosing = "mission")}><Plus /> New mission</button>
  <button class="button" onclick={() => (choosing = "encounter")}><Plus /> New encounter</button>
</div>

{#if choosing}
  <Dialog title="New {choosing}" onclose={() => (choosing = undefined)}>
    <ShapeChoice {shape} onchange={(chosen) => (shape = chosen)} />
    <p class="muted">Which game is it for?</p>
    <ul class="stack">
      {#each games as { id, name, about } (id)}
        <li>
          <button class="game" aria-label={name} disabled={busy} onclick={() => blank(id)}>
            <strong>{name}</strong>
            <span class="muted">{about}</span>
          </button>
        </li>
      {/each}
    </ul>
    <div class="row wrap">
      <FileButton
        class="button"
        accept=".toml,.json"
        onpick={(file) => edit(importEncounter(file))}
      >
        <FolderOpen /> Start from a file
      </FileButton>
      <p class="muted">To start from a bundled one, press the pencil on its card.</p>
    </div>
  </Dialog>
{/if}

<style>
  .game {
    display: grid;
    width: 100%;
    padding: 8px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: 12px;

    &:hover {
      border-color: var(--amber-line);
      background: var(--raised);
    }
  }

  strong {
    color: var(--amber);
    font: 600 15px var(--display);
  }
</style>
