<script lang="ts">
  import { ChevronDown, ChevronUp } from "@lucide/svelte";
  import type { OfferView } from "../api/shapes";
  import { narrow } from "../ui/narrow";
  import OfferButton from "./OfferButton.svelte";

  const GROUPS = {
    start: "First",
    attack: "Attack",
    move: "Move",
    power: "Powers",
    other: "Other",
    end: "Finish",
  };
  const COLUMN = 132;

  const { offers }: { offers: OfferView[] } = $props();
  const groups = $derived(
    Object.entries(GROUPS)
      .map(([id, label]) => ({ id, label, members: offers.filter(({ group }) => group === id) }))
      .filter(({ members }) => members.length),
  );

  // Three rows are easier to hit, but a long list needs four to stay in sight.
  let width = $state(0);
  const crowded = $derived.by(() => {
    const columns = groups.reduce((sum, { members }) => sum + Math.ceil(members.length / 3), 0);
    return columns * COLUMN > width;
  });

  // A phone draws no scroll bar, so nothing else would say that there are powers further down.
  let list: HTMLElement;
  let height = $state(0);
  let hidden = $state({ above: 0, below: 0 });
  const scrolls = $derived(narrow.current && hidden.above + hidden.below > 1);
  const atEnd = $derived(hidden.below <= 1);

  function measure() {
    const { scrollTop, scrollHeight, clientHeight } = list;
    hidden = { above: scrollTop, below: scrollHeight - clientHeight - scrollTop };
  }
  $effect(() => {
    void [groups, width, height];
    measure();
  });

  const turnPage = () => list.scrollBy(0, atEnd ? -hidden.above : height * 0.7);
</script>

<div
  class={["offers", { crowded, scrolls }]}
  onscroll={measure}
  bind:this={list}
  bind:offsetWidth={width}
  bind:offsetHeight={height}
>
  {#each groups as { id: group, label, members } (group)}
    <div class={["group", group]} role="group" aria-label={label} data-group={group}>
      {#if groups.length > 1}<h3 class="caption">{label}</h3>{/if}
      <div class="buttons">
        {#each members as offer}<OfferButton {offer} primary={group === "end"} />{/each}
      </div>
    </div>
  {/each}
</div>
{#if scrolls}
  <button class="more button quiet" onclick={turnPage}>
    {#if atEnd}<ChevronUp /> Back up{:else}<ChevronDown /> More actions{/if}
  </button>
{/if}

<style>
  .offers {
    display: flex;
    grid-area: offers;
    gap: 8px;
    padding: 8px 0 8px 8px;
    overflow: auto;
  }

  .group {
    display: flex;
    gap: 3px;
  }

  .buttons {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(84px, auto);
    grid-template-rows: repeat(var(--rows, 3), minmax(0, 1fr));
    gap: 4px;
  }

  .end {
    position: sticky;
    right: 0;
    margin-left: auto;
    padding: 0 10px 0 6px;
    background: var(--panel);

    h3 {
      display: none;
    }

    .buttons {
      display: flex;
      flex-direction: column;
    }
  }

  .more {
    z-index: 1;
    grid-area: offers;
    place-self: end start;
    width: 136px;
    height: 40px;
    margin: 6px 10px;
    border-color: var(--line-strong);
    background: var(--panel);
  }

  @media (width >= 900px) {
    .crowded {
      --rows: 4;
      padding-block: 5px;

      .buttons {
        row-gap: 3px;
      }

      @media (width < 1200px) {
        .group:not(.end) :global(button > svg) {
          display: none;
        }
      }
    }

    /* Long labels are cut short before anything is pushed out of sight. */
    .group {
      display: grid;
      grid-auto-flow: column;
      grid-template-rows: minmax(0, 1fr);
    }

    .end {
      flex: none;
    }

    h3 {
      rotate: 180deg;
      text-align: right;
      writing-mode: vertical-rl;
    }
  }

  @media (width < 900px) {
    .offers,
    .group {
      flex-direction: column;
    }

    .offers {
      padding: 8px 10px 0;

      @media (prefers-reduced-motion: no-preference) {
        scroll-behavior: smooth;
      }
    }

    .buttons {
      display: flex;
      flex-wrap: wrap;

      > :global(button) {
        flex-grow: 1;
        height: 40px;
      }
    }

    .end {
      bottom: 0;
      margin: auto 0 0;
      padding: 6px 0;

      .buttons {
        flex-direction: row;
      }
    }

    .scrolls .end {
      padding-left: 140px;
    }

    .scrolls:not(:has(.end)) {
      padding-bottom: 52px;
    }
  }
</style>
