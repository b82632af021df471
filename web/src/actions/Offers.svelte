<script lang="ts">
  import { ChevronDown, ChevronLeft, ChevronRight, ChevronUp } from "@lucide/svelte";
  import type { OfferView } from "../api/types";
  import { narrow } from "../browser/narrow";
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

  // There may be no scroll bar, so nothing else would say that there are powers further on.
  let list: HTMLElement;
  let height = $state(0);
  let hidden = $state({ before: 0, after: 0 });
  const scrolls = $derived(hidden.before + hidden.after > 1);
  const atEnd = $derived(hidden.after <= 1);

  function measure() {
    if (!list) return; // its last scroll may be told of after it has gone
    const { scrollTop, scrollHeight, clientHeight, scrollLeft, scrollWidth, clientWidth } = list;
    hidden = narrow.current
      ? { before: scrollTop, after: scrollHeight - clientHeight - scrollTop }
      : { before: scrollLeft, after: scrollWidth - clientWidth - scrollLeft };
  }

  // No label is cut short. The icons go first, and only then does the list scroll.
  function fit() {
    list.toggleAttribute("data-tight", false);
    list.toggleAttribute("data-tight", !narrow.current && list.scrollWidth > list.clientWidth);
    measure();
  }
  $effect(() => {
    void [groups, width, height];
    fit();
    document.fonts.ready.then(() => list && fit());
  });

  function turnPage() {
    const by = atEnd ? -hidden.before : (narrow.current ? height : width) * 0.7;
    list.scrollBy(narrow.current ? { top: by } : { left: by });
  }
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
  <button class="more button quiet" data-repeats onclick={turnPage}>
    {#if narrow.current}
      {#if atEnd}<ChevronUp /> Back up{:else}<ChevronDown /> More actions{/if}
    {:else if atEnd}<ChevronLeft /> Back{:else}More <ChevronRight />{/if}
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
    grid-auto-columns: minmax(max-content, auto);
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
    }

    .offers {
      scrollbar-width: none;
    }

    .offers:global([data-tight]) {
      gap: 4px;

      .group:not(.end) :global(button > svg) {
        display: none;
      }
    }

    .group {
      flex: none;
    }

    .scrolls .end {
      padding-bottom: 36px;
    }

    .more {
      place-self: end;
      width: 84px;
      height: 32px;
      margin-bottom: 5px;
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
      padding-bottom: 44px;

      + .more {
        width: 100%;
        height: 36px;
        margin: 0;
        border-width: 1px 0 0;
        border-radius: 0;
      }
    }
  }
</style>
