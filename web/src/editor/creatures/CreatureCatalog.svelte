<!-- @component Everyone who can be added: dragged in, or picked and then placed. -->
<script lang="ts">
  import { Check } from "@lucide/svelte";
  import type { Recruit } from "../../api/prep/library";
  import OriginTag from "../../ui/OriginTag.svelte";
  import { matches } from "../../text/search";
  import EditorToken from "./EditorToken.svelte";
  import { getEditing } from "../editing.svelte";
  import { SELECT } from "../map/tools";

  const GROUPS: Record<string, (recruit: Recruit) => boolean> = {
    "Your characters": ({ kind }) => kind === "character",
    Homebrew: ({ pack }) => !!pack,
    "Ready-made squad": ({ kind, pack }) => kind === "squad" && !pack,
    Neutral: ({ kind }) => kind === "bystander",
    Enemies: ({ kind, pack }) => kind === "enemy" && !pack,
  };

  const editing = getEditing();
  let search = $state("");
  // A mission's squad is chosen once, on its own page.
  const recruits = $derived(
    editing.choices.recruits.filter(
      ({ kind }) => !editing.isMission || kind === "enemy" || kind === "bystander",
    ),
  );
  const found = $derived(
    recruits.filter(({ likeness, about, pack }) =>
      matches(search, likeness.name, likeness.summary, about, pack),
    ),
  );
  const keyOf = ({ id, sheet }: Recruit) => sheet.id ?? sheet.template ?? id;
  const inHand = (recruit: Recruit) =>
    editing.tool.kind === "place" && keyOf(editing.tool.recruit) === keyOf(recruit);

  function pick(recruit: Recruit) {
    if (!editing.map) editing.recruit(recruit);
    else editing.tool = inHand(recruit) ? SELECT : { kind: "place", recruit };
  }

  function ondragstart(recruit: Recruit, { dataTransfer }: DragEvent) {
    dataTransfer?.setData("application/x-omnitable-recruit", recruit.id);
    editing.tool = { kind: "place", recruit };
  }
</script>

<section aria-label="Add creatures">
  <div class="search">
    <input
      type="search"
      aria-label="Search the creatures"
      placeholder="Search {recruits.length} creatures"
      bind:value={search}
    />
  </div>
  {#each Object.entries(GROUPS) as [title, belongs] (title)}
    {const members = $derived(found.filter(belongs))}
    {#if members.length}
      {const shared = $derived(members.every(({ origin }) => origin === members[0]!.origin))}
      <div class="title row">
        <h2 class="caption grow">{title}</h2>
        {#if shared && !members[0]!.pack}<OriginTag origin={members[0]!.origin} />{/if}
      </div>
      <ul>
        {#each members as recruit (keyOf(recruit))}
          {const { name, icon, summary, problem } = $derived(recruit.likeness)}
          <li
            draggable={!problem}
            ondragstart={(event) => ondragstart(recruit, event)}
            ondragend={() => (editing.tool = SELECT)}
          >
            <button
              class="row"
              aria-label={name}
              aria-pressed={editing.map ? inHand(recruit) : undefined}
              title={[recruit.about, problem ?? summary].filter(Boolean).join("\n")}
              disabled={!!problem}
              onclick={() => pick(recruit)}
            >
              <svg viewBox="-20 -20 40 40" aria-hidden="true">
                <EditorToken team={editing.teamFor(recruit)} {icon} />
              </svg>
              <span class="grow">
                <span class="row">
                  <strong class="clip grow">{name}</strong>
                  {#if editing.pieceOf(recruit)}<Check size={14} color="var(--good)" />{/if}
                  {#if !shared}<OriginTag origin={recruit.origin} />{/if}
                </span>
                <span class="summary clip muted">{problem ?? summary}</span>
              </span>
            </button>
          </li>
        {/each}
      </ul>
    {/if}
  {/each}
  {#if !found.length}<p class="muted">Nothing matches “{search}”.</p>{/if}
  <p class="muted">
    Make more under <a href="#characters">Characters</a> and <a href="#homebrew">Homebrew</a>.
  </p>
</section>

<style>
  .search {
    position: sticky;
    top: 0;
    z-index: 1;
    display: grid;
    padding: 6px 10px;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }

  .title {
    padding: 12px 12px 4px;
  }

  button {
    width: 100%;
    padding: 4px 10px;
    outline-offset: -2px;
    cursor: grab;
    scroll-margin-top: 48px;

    &:hover {
      background: var(--raised);
    }

    &[aria-pressed="true"] {
      background: var(--amber-wash);
      box-shadow: inset 2px 0 var(--amber);
      color: var(--amber);
    }

    &:disabled {
      opacity: 0.6;
      cursor: default;
    }
  }

  svg {
    width: 30px;
    height: 30px;
  }

  strong {
    font: 600 13.5px var(--display);
  }

  .summary {
    display: block;
    font-size: 11px;
  }

  p {
    padding: 12px;
    font-size: 12px;
  }

  a {
    color: var(--amber);
  }
</style>
