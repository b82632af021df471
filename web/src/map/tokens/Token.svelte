<script lang="ts">
  import { EyeOff } from "@lucide/svelte";
  import type { SVGAttributes } from "svelte/elements";
  import type { CreatureView } from "../../api/types";
  import { fullness } from "../../creature/bars";
  import CreatureShape from "../../creature/CreatureShape.svelte";
  import { inWords } from "../../creature/names";
  import { pressable } from "../../creature/pressable";
  import { teamLook } from "../../creature/teams";
  import { getScreen } from "../../fight/screen.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { getGrid } from "../cells/grid";
  import { standAt, walk } from "./walk";

  const MOST_BADGES = 3;
  const BAR = { width: 30, height: 3 };

  interface Props extends SVGAttributes<SVGGElement> {
    id: string;
    creature: CreatureView;
    at: string;
  }
  const { id, creature, at, ...attributes }: Props = $props();
  const screen = getScreen();
  const grid = getGrid();
  const { size, bars, badges, down } = $derived(creature);
  const body = $derived(grid.body(size));
  const acting = $derived(
    id === (screen.exploring && screen.view.gm ? screen.chosen : screen.actor),
  );
  const unseen = $derived(screen.view.gm?.secrets.unseen.includes(id));

  function onkeydown(event: KeyboardEvent & { currentTarget: Element }) {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    screen.press(id, event.currentTarget);
  }
</script>

<g
  class="token"
  role="button"
  tabindex="0"
  aria-label={inWords(creature) + (unseen ? ", unseen by the players" : "")}
  style:translate={standAt(grid, at, size)}
  {onkeydown}
  {...pressable(screen, id)}
  {...attributes}
  {@attach walk(grid, screen.table, id, size)}
>
  {#if size > 1 && !down}<path
      class="body"
      d={body.outline}
      color={teamLook(screen.view, creature.team).colour}
    />{/if}
  <path class="square" d={body.outline} />
  <path class="sights" d={body.outline} pathLength={body.corners} />
  <g transform="scale({body.scale})">
    {#if screen.view.active.includes(id) || acting}
      <circle class={["turn", { acting }]} r="22" />
    {/if}
    <CreatureShape {creature} />

    {#if !down && bars.length}
      <g transform="translate({-BAR.width / 2} {20 - bars.length * BAR.height})">
        <rect
          x="-1"
          y="-1"
          width={BAR.width + 2}
          height={bars.length * BAR.height + 1.3}
          rx="1"
          fill="var(--void)"
        />
        {#each bars as bar, i (bar.key)}
          <rect
            height={BAR.height - 0.7}
            y={i * BAR.height}
            width={BAR.width}
            fill="var(--line-strong)"
          />
          <rect
            height={BAR.height - 0.7}
            y={i * BAR.height}
            width={BAR.width * fullness(bar)}
            fill="var(--{bar.look})"
          />
        {/each}
      </g>
    {/if}

    {#if unseen}
      <g class="badge unsighted" transform="translate(-16 -13)">
        <circle r="6.5" />
        <EyeOff x={-4.5} y={-4.5} size={9} strokeWidth={3} />
      </g>
    {/if}

    {#each badges.slice(0, MOST_BADGES) as { icon, harmful }, i}
      <g class={["badge", { harmful }]} transform="translate(16 {i * 12 - 13})">
        <circle r="6.5" />
        {#if i === MOST_BADGES - 1 && badges.length > MOST_BADGES}
          <text y="3">+{badges.length - i}</text>
        {:else}
          <Icon word={icon} x={-4.5} y={-4.5} size={9} strokeWidth={3} />
        {/if}
      </g>
    {/each}
  </g>
</g>

<style>
  .token {
    outline: none;
    cursor: pointer;
  }

  .body {
    fill: currentColor;
    fill-opacity: 0.2;
    stroke: currentColor;
    stroke-linejoin: round;
    stroke-opacity: 0.7;
    stroke-width: 1.5;
  }

  .square {
    fill: transparent;
    stroke-linejoin: round;
    stroke-width: 2.5;
  }

  .token:hover .square {
    fill: var(--amber-glow);
  }

  .token:focus-visible .square {
    stroke: var(--text);
  }

  .turn {
    fill: none;
    stroke: var(--text);
    stroke-dasharray: 3 4;
    stroke-width: 1.5;
  }

  .acting {
    fill: #ffffff26;
    stroke-dasharray: none;
    stroke-width: 2.5;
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

    .square {
      fill: var(--amber-glow);
    }
  }

  .token[data-marked] .square {
    fill: var(--amber-glow);
    stroke: var(--amber-bright);
  }

  [data-target="barred"]:not(:has(.acting)) {
    opacity: 0.55;
  }

  .badge {
    color: var(--void);
    fill: var(--info);

    &.harmful {
      fill: var(--bad);
    }

    &.unsighted {
      fill: var(--muted);
    }

    circle {
      stroke: var(--void);
    }

    text {
      fill: currentColor;
      font: 800 8px var(--display);
      text-anchor: middle;
    }
  }
</style>
