<!-- @component The table's packs. -->
<script lang="ts">
  import { FolderOpen, Plus, TriangleAlert } from "@lucide/svelte";
  import { reasonFor } from "../api/client";
  import { compendiums } from "../api/prep/compendium";
  import * as api from "../api/prep/homebrew";
  import DeletedList from "../ui/DeletedList.svelte";
  import { Draft } from "../browser/draft.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import { attempt } from "../ui/notices.svelte";
  import PageBar from "../ui/PageBar.svelte";
  import Switch from "../ui/Switch.svelte";
  import { packLink } from "./links";

  let games = $state.raw<{ value: string; label: string }[]>([]);
  let packs = $state.raw<api.PackSummary[]>();
  let failure = $state("");
  const [game, name] = [new Draft("new pack's game"), new Draft("new pack's name")];
  const rules = $derived((games.find(({ value }) => value === game.text) ?? games[0])?.value ?? "");
  const kept = $derived(packs?.filter(({ deleted }) => !deleted) ?? []);

  Promise.all([compendiums(), api.packs()]).then(
    (found) => ([games, packs] = found),
    (error) => (failure = `${reasonFor(error)} Reload the page to try again.`),
  );

  const open = (made: Promise<api.Pack>) =>
    attempt(async () => (location.hash = packLink((await made).id)));

  const change = (id: string, body: { enabled?: boolean; deleted?: boolean }) =>
    attempt(async () => {
      await api.pack(id).change(body);
      packs = await api.packs();
    });

  async function create(event: SubmitEvent) {
    event.preventDefault();
    const made = api.createPack({ rules, name: name.text.trim() || "My homebrew" });
    if (await open(made)) name.text = "";
  }
</script>

<PageBar title="Homebrew">
  <FileButton
    class="button quiet"
    accept=".toml,.json"
    onpick={(file) => open(api.importPack(file))}
  >
    <FolderOpen /> Import a pack
  </FileButton>
</PageBar>

<main class="stack">
  {#if packs}
    <ul aria-label="Packs">
      {#each kept as pack (pack.id)}
        <li class={["link-card row", { off: !pack.enabled }]}>
          {#if pack.rules}
            <a class="grow" href={packLink(pack.id)}>
              <strong class="clip">{pack.name}</strong>
              <span class="muted">{pack.game} · {pack.holds || "Nothing in it yet"}</span>
              {#if pack.problems.length}
                <span class="problem row">
                  <TriangleAlert size={14} />
                  {pack.problems.length} to mend
                </span>
              {/if}
            </a>
            <Switch
              label="In use"
              on={pack.enabled}
              onchange={(enabled) => change(pack.id, { enabled })}
            />
          {:else}
            <p><strong>{pack.name}</strong> <span class="problem">{pack.problems[0]}</span></p>
          {/if}
        </li>
      {/each}
    </ul>
    <form class="stack" onsubmit={create}>
      <h2>{kept.length ? "Another pack" : "Make your own weapons, powers and enemies"}</h2>
      <p class="muted">
        A pack holds your entries for one game. They show up wherever the game’s own do, and you can
        hand the pack to another GM as a file.
      </p>
      <div class="row wrap">
        <select aria-label="Game" bind:value={() => rules, (picked) => (game.text = picked)}>
          {#each games as { value, label } (value)}<option {value}>{label}</option>{/each}
        </select>
        <input
          aria-label="Pack name"
          placeholder="My homebrew"
          maxlength="80"
          bind:value={name.text}
        />
        <button class="button primary"><Plus /> Create pack</button>
      </div>
    </form>
    <DeletedList all={packs} onrestore={(id) => change(id, { deleted: false })} />
  {:else}
    <p class="muted" role="status">{failure || "Fetching your packs…"}</p>
  {/if}
</main>

<style>
  main {
    gap: 20px;
    padding: 20px max(12px, 50vw - 400px);
  }

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;

    &:not(:has(li)) {
      display: none;
    }
  }

  li {
    padding-right: 14px;

    > :is(a, p) {
      display: grid;
      gap: 2px;
      padding: 12px 14px;
      color: var(--amber);
      text-decoration: none;
    }
  }

  strong {
    font: 600 16px var(--display);
  }

  .off strong {
    color: var(--muted);
  }

  .problem {
    gap: 5px;
    color: var(--bad);
  }

  h2 {
    font-size: 19px;
  }

  input {
    flex: 1 1 160px;
  }
</style>
