<script lang="ts">
  import { Gavel, IdCard, ScrollText, Swords, UsersRound } from "@lucide/svelte";
  import { narrow } from "../browser/narrow";
  import { getScreen, type Pane } from "./screen.svelte";

  const { shown }: { shown: Pane } = $props();
  const screen = getScreen();

  const unread = $derived(screen.reading.count);

  const tabs = $derived([
    { pane: "actions", label: "Actions", Picture: Swords, there: narrow.current },
    { pane: "story", label: "Story", Picture: ScrollText, there: true },
    { pane: "sheet", label: "Sheet", Picture: IdCard, there: !!screen.inspected },
    { pane: "party", label: "Party", Picture: UsersRound, there: true },
    { pane: "gm", label: "GM", Picture: Gavel, there: !!screen.view.gm },
  ] as const);
</script>

<nav class="tabs" aria-label="Panels">
  {#each tabs.filter((tab) => tab.there) as { pane, label, Picture } (pane)}
    <button class="row" aria-current={pane === shown} onclick={() => (screen.pane = pane)}>
      <Picture size={15} />
      {label}
      {#if pane === "story" && pane !== shown && unread}
        <span class="unread figure">
          {unread > 99 ? "99+" : unread}<span class="unseen"> new</span>
        </span>
      {/if}
    </button>
  {/each}
</nav>

<style>
  nav {
    grid-area: tabs;
    border-left: 1px solid var(--line);
    background: var(--panel);

    @media (width < 900px) {
      border: 0;
      border-top: 1px solid var(--line);
    }
  }

  .unread {
    min-width: 16px;
    padding: 0 4px;
    border-radius: 8px;
    background: var(--info);
    color: var(--void);
    font-size: 11px;
    line-height: 16px;
    text-align: center;
  }

  button {
    height: calc(var(--control) + 6px);

    @media (width < 900px) {
      position: relative;
      flex-direction: column;
      gap: 1px;
      height: 46px;
      font-size: 11.5px;

      .unread {
        position: absolute;
        top: 3px;
        left: calc(50% + 8px);
      }
    }
  }
</style>
