<script lang="ts">
  import type { CreatureView } from "../api/types";
  import { getScreen } from "../fight/screen.svelte";
  import { narrow } from "../browser/narrow";
  import CardImpacts from "../impacts/CardImpacts.svelte";
  import StatusBadge from "./StatusBadge.svelte";
  import Bars from "./Bars.svelte";
  import CreatureIcon from "./CreatureIcon.svelte";
  import BarChanges from "./BarChanges.svelte";
  import { pressable } from "./pressable";

  const { id, creature }: { id: string; creature: CreatureView } = $props();
  const screen = getScreen();
  const size = $derived(narrow.current ? 20 : 34);
  const active = $derived(screen.view.active.includes(id));
  const weapon = $derived(creature.weapons.find((card) => card.in_hand));
  const from = $derived(screen.actor ?? screen.view.active[0] ?? screen.mine[0]);
  const stated = $derived(
    screen.view.stated.find((each) => each.who === from && each.target === id),
  );
</script>

<button
  class={{ acting: id === screen.actor, down: creature.down, aside: creature.aside }}
  {...pressable(screen, id)}
>
  <span class="row">
    <CardImpacts {id} {size} />
    <CreatureIcon {creature} {size} />
    <span class="grow">
      <strong>{creature.name}</strong>
      {#if !narrow.current}<small class="clip muted">{weapon?.name ?? creature.about}</small>{/if}
    </span>
    {#if active}<span class="tag turn">To act</span>{/if}
  </span>
  <Bars bars={creature.bars} />
  {#if creature.badges.length || creature.hidden || stated}
    <span class="badges row wrap">
      {#if stated}
        <span class="tag stated" title="From {screen.view.combatants[stated.who]?.name}">
          {[stated.distance, stated.cover].filter(Boolean).join(" · ")}
        </span>
      {/if}
      {#if creature.hidden}<span class="tag">Hidden</span>{/if}
      {#each creature.badges as status}<StatusBadge {status} />{/each}
    </span>
  {/if}
  <svg aria-hidden="true"><BarChanges {id} /></svg>
</button>

<style>
  button {
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(170px, 100%), 1fr));
    align-content: center;
    align-items: center;
    gap: 4px 12px;
    min-height: 54px;
    padding: 7px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    transition: opacity var(--quick);
    scroll-margin: 12px;

    @media (width < 900px) {
      gap: 1px;
      min-height: 0;
      padding: 4px 7px;
    }

    &:hover {
      background: var(--raised);
    }

    &.acting {
      border-color: var(--muted);
      background: var(--raised);
    }

    &.aside {
      border-style: dashed;
      background: none;
    }

    &.down {
      background: none;
      color: var(--muted);
    }

    &[data-target="legal"],
    &[data-marked] {
      border-color: var(--amber);
      background: var(--amber-wash);
      box-shadow: 0 0 12px var(--amber-glow);
    }

    &[data-tapped] {
      outline: 2px solid var(--text);
      outline-offset: 1px;
    }

    &[data-target="barred"] {
      opacity: 0.55;
    }
  }

  strong,
  small {
    display: block;
  }

  strong {
    font: 600 14px/1.2 var(--display);

    @media (width < 900px) {
      font-size: 12px;
    }
  }

  .turn {
    position: absolute;
    top: -5px;
    left: 8px;
    border-color: var(--text);
    background: var(--text);
    color: var(--void);
    line-height: 11px;

    @media (width < 900px) {
      inset: -6px 6px auto auto;
    }
  }

  .stated {
    color: var(--info);
    text-transform: none;
  }

  .badges {
    grid-column: 1 / -1;
    gap: 4px;
  }

  svg {
    position: absolute;
    inset: 60% 50%;
    width: 1px;
    height: 1px;
    overflow: visible;

    /* A phone's cards are short, and the word must not rise onto the one above. */
    @media (width < 900px) {
      top: calc(50% + 30px);
    }
  }
</style>
