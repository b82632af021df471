<!-- @component A page's parts: down its side, or along its top on a phone. -->
<script lang="ts" generics="T extends { id: string; label: string }">
  import type { Snippet } from "svelte";

  interface Props {
    label: string;
    items: T[];
    current: string;
    onpick: (id: string) => void;
    mark: Snippet<[T]>;
  }
  const { label, items, current, onpick, mark }: Props = $props();
  const inView = (node: HTMLElement) => node.scrollIntoView({ block: "nearest", inline: "center" });
</script>

<nav aria-label={label}>
  {#each items as item (item.id)}
    {const here = $derived(item.id === current)}
    <button
      class="row"
      aria-current={here || undefined}
      onclick={() => onpick(item.id)}
      {@attach here && inView}
    >
      <span class="grow">{item.label}</span>
      {@render mark(item)}
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    grid-area: rail;
    padding: 10px 0;
    border-right: 1px solid var(--line);
    background: var(--panel);
    overflow: auto;
  }

  button {
    flex: none;
    min-height: 38px;
    padding: 0 14px 0 16px;
    color: var(--muted);
    font: 600 13.5px var(--display);
    outline-offset: -2px;

    @media (hover: hover) {
      &:hover {
        color: var(--amber);
      }
    }

    &[aria-current] {
      background: var(--amber-wash);
      box-shadow: inset 2px 0 var(--amber);
      color: var(--amber);
    }
  }

  @media (width < 900px) {
    nav {
      flex-direction: row;
      padding: 0;
      border-right: 0;
      border-bottom: 1px solid var(--line);
      scrollbar-width: none;
    }

    button {
      gap: 6px;
      min-height: 42px;
      padding: 0 12px;
      white-space: nowrap;

      &[aria-current] {
        box-shadow: inset 0 -2px var(--amber);
      }
    }
  }
</style>
