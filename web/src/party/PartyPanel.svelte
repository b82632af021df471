<!-- @component What the party has between fights: its members, its stash, its notes and its handouts. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { kindsIn, stashAt } from "../api/party";
  import { handoutsAt, notesAt } from "../api/story/story";
  import { getScreen } from "../fight/screen.svelte";
  import { Draft } from "../browser/draft.svelte";
  import Handouts from "../story/Handouts.svelte";
  import Fallen from "./Fallen.svelte";
  import Stash from "./Stash.svelte";
  import Members from "./Members.svelte";
  import Notes from "../story/Notes.svelte";

  /** `children` go above the members. */
  const { children }: { children: Snippet } = $props();
  const { table, view } = getScreen();
  const shown = new Draft(`${view.id} party page`, sessionStorage);
  const pages = $derived([
    { page: "", label: "Members", count: 0 },
    { page: "stash", label: "Stash", count: kindsIn(stashAt(table)) },
    { page: "notes", label: "Notes", count: notesAt(table).length },
    { page: "handouts", label: "Handouts", count: handoutsAt(table).length },
  ]);
</script>

<section aria-label="Party">
  <nav class="row" aria-label="The party’s pages">
    {#each pages as { page, label, count } (page)}
      <button aria-current={page === shown.text} onclick={() => (shown.text = page)}>
        {label}
        {#if count}<span class="muted">{count}</span>{/if}
      </button>
    {/each}
  </nav>
  <div>
    {#if shown.text === "notes"}
      <Notes />
    {:else if shown.text === "handouts"}
      <Handouts />
    {:else if shown.text === "stash"}
      <Fallen />
      <Stash />
    {:else}
      <Fallen />
      {@render children()}
      <Members />
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  nav {
    gap: 2px;
    margin: 10px 12px 0;
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  button {
    flex: 1 1 auto;
    height: calc(var(--control) - 6px);
    border-radius: 3px;
    color: var(--muted);
    font: 600 12.5px var(--display);
    text-align: center;

    &:hover,
    &[aria-current="true"] {
      background: var(--amber-wash);
      color: var(--amber);
    }
  }

  div {
    overflow-y: auto;
  }
</style>
