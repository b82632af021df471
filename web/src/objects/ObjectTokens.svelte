<!-- @component The objects on the map, and a padlock on each door that is known to be locked. -->
<script lang="ts">
  import { Lock } from "@lucide/svelte";
  import type { MapView, ObjectView } from "../api/types";
  import { fullness } from "../creature/bars";
  import { getScreen } from "../fight/screen.svelte";
  import { getGrid } from "../map/cells/grid";
  import { place } from "../map/cells/places";
  import { doorAt } from "./doors";
  import { inWords, isDoorLock, isDrawn } from "./objects.svelte";
  import ObjectShape from "./ObjectShape.svelte";
  import { pressableObject } from "./pressable";

  const BAR = 26;

  const { map }: { map: MapView } = $props();
  const screen = getScreen();
  const grid = getGrid();
  const body = grid.body();
  const drawn = $derived(
    Object.entries(screen.view.objects).filter(
      ([id, thing]) => isDrawn(thing, map) || screen.aim.targets.has(id),
    ),
  );
  // Several squares name one drawn door, which needs one padlock, and none if its lock is there.
  const padlocks = $derived.by(() => {
    const spot = (square: string) => JSON.stringify(doorAt(grid, map, square));
    const shown = drawn.flatMap(([, thing]) => (isDoorLock(thing) ? spot(thing.at!) : []));
    const doors = new Map(map.locked.map((square) => [spot(square), square]));
    return [...doors].flatMap(([at, square]) => (shown.includes(at) ? [] : square));
  });
  const stoodOn = $derived(Object.values(screen.view.combatants).map(({ at }) => at));

  /** It makes way for a creature on its square, and a lock sits on its door. */
  function placed(thing: ObjectView) {
    const door = isDoorLock(thing) && doorAt(grid, map, thing.at!);
    if (door && door.drawn) return `translate(${door.x} ${door.y}) scale(0.65)`;
    const { x, y } = grid.centre(thing.at!);
    return stoodOn.includes(thing.at)
      ? `translate(${x - 17} ${y - 17}) scale(0.6)`
      : `translate(${x} ${y})`;
  }

  function remembered(square: string) {
    const { row, column } = place(square);
    return !screen.view.gm && map.fog?.[row]?.[column] === "-";
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: Element }) {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.currentTarget.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
</script>

{#each padlocks as square (square)}
  {const { x, y } = $derived(doorAt(grid, map, square))}
  <g class="padlock" transform="translate({x} {y})" role="img" aria-label="Locked door at {square}">
    <circle r="7" />
    <Lock x={-4.5} y={-4.5} size={9} strokeWidth={3} />
  </g>
{/each}

{#each drawn as [id, thing] (id)}
  <!-- A press on a wreck is meant for the ground under it. -->
  {const passive = $derived(screen.aim.action?.takes === "square" || thing.state === "destroyed")}
  <g
    class={["object", { passive, remembered: remembered(thing.at!) }]}
    role="button"
    tabindex="0"
    aria-label={inWords(thing)}
    transform={placed(thing)}
    {onkeydown}
    {...pressableObject(screen, id)}
  >
    <title>{thing.name}</title>
    <path class="square" d={body.outline} />
    <path class="sights" d={body.outline} pathLength={body.corners} />
    <ObjectShape {thing} />

    {#if thing.health}
      <g transform="translate({-BAR / 2} 16)">
        <rect x="-1" y="-1" width={BAR + 2} height="4.3" rx="1" fill="var(--void)" />
        <rect width={BAR} height="2.3" fill="var(--line-strong)" />
        <rect width={BAR * fullness(thing.health)} height="2.3" fill="var(--health)" />
      </g>
    {/if}
  </g>
{/each}

<style>
  .object {
    outline: none;
    cursor: pointer;
  }

  .passive,
  .padlock {
    pointer-events: none;
  }

  .remembered,
  [data-target="barred"] {
    opacity: 0.55;
  }

  .padlock {
    color: var(--void);

    circle {
      fill: var(--bad);
      stroke: var(--void);
    }
  }

  .square {
    fill: transparent;
    stroke-linejoin: round;
    stroke-width: 2.5;
  }

  .object:hover .square,
  [data-target="legal"] .square,
  [data-marked] .square {
    fill: var(--amber-glow);
  }

  [data-marked] .square {
    stroke: var(--amber-bright);
  }

  .object:focus-visible .square {
    stroke: var(--text);
  }

  .sights {
    fill: none;
    stroke-dasharray: 0.5;
    stroke-dashoffset: 0.25;
    stroke-width: 3;
  }

  [data-target="legal"] {
    cursor: crosshair;

    .sights {
      stroke: var(--amber);
    }
  }
</style>
