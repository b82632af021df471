<!-- @component The story's pane: its filters and tools, and the stream or a search of it. -->
<script lang="ts">
  import { Download, Search } from "@lucide/svelte";
  import type { Place, Show } from "../api/story/stream";
  import { Draft } from "../browser/draft.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import ExportStory from "./ExportStory.svelte";
  import StorySearch from "./StorySearch.svelte";
  import Stream from "./Stream.svelte";

  const FILTERS = { all: "All", talk: "Talk", rolls: "Rolls" };

  const { view } = getScreen();
  const chosen = new Draft(`${view.id} story filter`);
  const show = $derived(chosen.text in FILTERS ? (chosen.text as Show) : "all");
  let searching = $state(false);
  let listing = $state(false);
  let exporting = $state(false);
  let stream: Stream;
  let searchButton: HTMLElement;

  function open(place: Place) {
    listing = false;
    stream.goTo(place);
  }

  function stopSearching() {
    searching = listing = false;
    searchButton.focus();
  }
</script>

<section aria-label="Story">
  <header class="row">
    <div class="filters row grow" role="group" aria-label="Show">
      {#each Object.entries(FILTERS) as [value, label] (value)}
        <button aria-pressed={show === value} onclick={() => (chosen.text = value)}>{label}</button>
      {/each}
    </div>
    <button
      class="button quiet square"
      aria-label="Search the story"
      title="Search the story"
      aria-expanded={searching}
      bind:this={searchButton}
      onclick={() => (searching ? stopSearching() : (searching = true))}
    >
      <Search size={16} />
    </button>
    <button
      class="button quiet square"
      aria-label="Export the story"
      title="Export the story"
      onclick={() => (exporting = true)}
    >
      <Download size={16} />
    </button>
  </header>
  {#if searching}<StorySearch {show} bind:listing onopen={open} onclose={stopSearching} />{/if}
  <Stream {show} covered={listing} bind:this={stream} />
</section>

{#if exporting}<ExportStory {show} onclose={() => (exporting = false)} />{/if}

<style>
  section {
    display: grid;
    grid-template: "tools" auto "search" auto "stream" minmax(0, 1fr) / minmax(0, 1fr);
  }

  header {
    --control: 28px;
    gap: 2px;
    padding: 3px 6px 3px 10px;
    border-bottom: 1px solid var(--line);

    @media (pointer: coarse) {
      --control: 34px;
    }
  }

  .filters {
    gap: 2px;

    button {
      height: calc(var(--control) - 4px);
      padding: 0 11px;
      border-radius: 99px;
      color: var(--muted);
      font: 600 12px var(--display);
      cursor: pointer;

      &:hover {
        color: var(--amber);
      }

      &[aria-pressed="true"] {
        background: var(--amber-wash);
        color: var(--amber);
        box-shadow: inset 0 0 0 1px var(--amber-line);
      }
    }
  }
</style>
