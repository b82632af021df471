<script lang="ts">
  import { ArrowLeftRight } from "@lucide/svelte";
  import CreatureIcon from "../creature/CreatureIcon.svelte";
  import { shortNames } from "../creature/names";
  import { pressable } from "../creature/pressable";
  import { moved, orderLine } from "../gm/order";
  import EndFight from "../gm/EndFight.svelte";
  import ReorderTurns from "../gm/ReorderTurns.svelte";
  import { narrow } from "../browser/narrow";
  import { figure } from "../text/numbers";
  import { getScreen } from "./screen.svelte";
  import { Dragging } from "../map/tokens/dragging.svelte";

  const screen = getScreen();
  const { turns, order, round, combatants, gm } = $derived(screen.view);
  const names = $derived(shortNames(combatants));
  const movable = $derived(!!gm && turns.length > 1);
  const dragging = new Dragging((from, to) => screen.run(orderLine(moved(order, from, to))));
  let reordering = $state(false);

  const reveal = (node: Element) => node.scrollIntoView({ block: "nearest", inline: "center" });

  // Most mice have no sideways wheel.
  const onwheel = (event: WheelEvent & { currentTarget: Element }) =>
    event.currentTarget.scrollBy(event.deltaY, 0);
</script>

<div class="row">
  <p class="round"><span class="caption">Round</span> <span class="figure">{round}</span></p>
  <ol class="row" aria-label="Turn order" {onwheel}>
    {#each turns as { id: place, label, members, initiative, current, done }, n (place)}
      {const alone = $derived(members.length === 1 && combatants[members[0]!]?.name === label)}
      <li
        class={["row", { done, dragged: dragging.from === n }]}
        aria-current={current}
        data-drop={dragging.sideOf(n)}
        onpointerdown={(event) => movable && dragging.begin(event, n)}
        {@attach current && reveal}
      >
        {#if !alone}<span class="team caption">{label}</span>{/if}
        {#each members as id (id)}
          {const creature = $derived(combatants[id])}
          {#if creature}
            {const waiting = $derived(current && !screen.view.active.includes(id))}
            <button
              class={["row", { out: creature.down || waiting }]}
              title={creature.name}
              {...pressable(screen, id)}
            >
              <CreatureIcon {creature} size={24} />
              {#if alone || !narrow.current}
                <span class="name">
                  {names[id]}
                  {#if alone && initiative !== null}<small class="figure">
                      {figure(initiative)}
                    </small>{/if}
                </span>
              {/if}
            </button>
          {/if}
        {/each}
      </li>
    {/each}
  </ol>
  {#if movable}
    <button
      class="reorder button quiet square"
      title="Change the order, or drag it"
      aria-label="Change the order"
      onclick={() => (reordering = true)}
    >
      <ArrowLeftRight />
    </button>
  {/if}
  <EndFight />
</div>
{#if reordering}<ReorderTurns onclose={() => (reordering = false)} />{/if}

<style>
  div {
    grid-area: order;
    gap: 6px;
  }

  .round {
    display: grid;
    flex: none;
    justify-items: center;

    .figure {
      font-size: 20px;
      line-height: 1;
    }
  }

  ol {
    gap: 0;
    padding: 3px 12px;
    overflow-x: auto;
    mask: linear-gradient(to right, transparent, #000 16px calc(100% - 16px), transparent);
    scrollbar-width: none;
  }

  li {
    flex: none;
    gap: 0;
    padding: 0 1px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    color: var(--muted);
    user-select: none;

    &[data-drop="before"] {
      border-left-color: var(--amber);
      box-shadow: -2px 0 var(--amber);
    }

    &[data-drop="after"] {
      border-right-color: var(--amber);
      box-shadow: 2px 0 var(--amber);
    }

    &[aria-current="true"] {
      border-color: var(--line-strong);
      background: var(--raised);
      box-shadow: inset 0 -2px var(--text);
      color: var(--text);
    }
  }

  .dragged {
    background: var(--amber-glow);
    cursor: grabbing;
  }

  .done :global(svg) {
    opacity: 0.5;
  }

  .reorder {
    flex: none;
  }

  li button {
    gap: 4px;
    height: 38px;
    padding: 0 3px;
    border-radius: var(--radius);

    &:hover {
      background: var(--amber-wash);
    }
  }

  .out {
    opacity: 0.55;
  }

  .name {
    font: 600 12px/1.15 var(--display);
    white-space: nowrap;
  }

  .team {
    white-space: nowrap;
    padding: 0 8px;
  }

  small {
    display: block;
    color: var(--faint);
    font-size: 11px;
  }
</style>
