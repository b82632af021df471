<!-- @component The roster. -->
<script lang="ts">
  import { FolderOpen, Plus } from "@lucide/svelte";
  import { importCharacter } from "../api/characters";
  import MissingGames from "../home/MissingGames.svelte";
  import { characterLink } from "../route.svelte";
  import DeletedList from "../ui/DeletedList.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import { attempt } from "../ui/notices.svelte";
  import PageBar from "../ui/PageBar.svelte";
  import { matches } from "../text/search";
  import CharacterLine from "./CharacterLine.svelte";
  import CharacterMenu from "./CharacterMenu.svelte";
  import NewCharacter from "./NewCharacter.svelte";
  import { roster } from "./roster.svelte";

  const SEARCHED_FROM = 7;

  let creating = $state(false);
  let search = $state("");
  const { games = [], characters = [], missing = [] } = $derived({ ...roster.view });
  const kept = $derived(characters.filter(({ deleted }) => !deleted));
  const found = $derived(
    kept.filter((each) => matches(search, each.name, each.tagline, each.game)),
  );

  // A notice of a deletion must outlive the coming of this page, so `attempt` is kept for failure.
  roster.load().catch((error) => attempt(() => Promise.reject(error)));

  const bring = (file: File) =>
    attempt(async () => (location.hash = characterLink((await importCharacter(file)).id)));
</script>

<PageBar title="Characters">
  <FileButton class="button quiet" accept=".toml,.json" onpick={bring}>
    <FolderOpen /> Import
  </FileButton>
  {#if kept.length}
    <button class="button primary" aria-label="New character" onclick={() => (creating = true)}>
      <Plus /> New
    </button>
  {/if}
</PageBar>

<main class="stack">
  <MissingGames {missing} />
  {#if roster.view && !kept.length}
    <h2>Make your first character</h2>
    <NewCharacter {games} />
  {/if}
  {#if kept.length >= SEARCHED_FROM}
    <input type="search" aria-label="Search" placeholder="Search" bind:value={search} />
  {/if}
  <ul class="cards">
    {#each found as character (character.id)}
      <li class="link-card row">
        <a class="row grow" href={characterLink(character.id)}>
          <CharacterLine {character} size={60} withGame />
        </a>
        <CharacterMenu {character} />
      </li>
    {:else}
      {#if search}<li class="none muted">Nothing matches “{search}”.</li>{/if}
    {/each}
  </ul>
  <DeletedList all={characters} onrestore={(id) => attempt(() => roster.put(id, false))} />
</main>

{#if creating}
  <Dialog title="A new character" onclose={() => (creating = false)}>
    <NewCharacter {games} />
  </Dialog>
{/if}

<style>
  main {
    gap: 14px;
    padding: 20px max(12px, 50vw - 560px);
  }

  h2 {
    font-size: 19px;
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(330px, 100%), 1fr));
    gap: 10px;

    li {
      gap: 0;
      padding-right: 4px;
    }

    .none {
      padding: 12px;
    }
  }

  a {
    gap: 12px;
    padding: 10px;
    color: var(--amber);
    text-decoration: none;
  }
</style>
