<!-- @component Triggers' areas, objects and pins on the editor's map. -->
<script lang="ts">
  import { MapPin, Zap } from "@lucide/svelte";
  import type { Draft, DraftTrigger } from "../../api/prep/library";
  import { getGrid } from "../../map/cells/grid";
  import ObjectShape from "../../objects/ObjectShape.svelte";
  import { getEditing } from "../editing.svelte";
  import { squaresIn } from "../map/painting";
  import { isBrush } from "../map/tools";
  import { isSquare, withSquares } from "../references";
  import { squareOf } from "./moving";
  import { shapeOf } from "./shape";

  const { draft }: { draft: Draft } = $props();
  const editing = getEditing();
  const grid = getGrid();
  const { parts } = editing;
  const { objects: problems } = $derived(editing.saver.review.parts);
  const at = (square: string) => `translate(${grid.centre(square).x} ${grid.centre(square).y})`;

  function squaresNamed(trigger: DraftTrigger) {
    const found: string[] = [];
    withSquares(trigger, editing.choices.menus, (square) => (found.push(square), square));
    const blocks = trigger.lines.flatMap(({ values }) => Object.values(values).filter(isSquare));
    return [
      ...new Set([
        ...found,
        ...squaresIn(blocks.filter((each) => found.includes(each.split(":")[0]!))),
      ]),
    ];
  }
</script>

<g class={{ inert: isBrush(editing.tool) }} aria-hidden="true">
  {#each draft.triggers as trigger, n (n)}
    {const chosen = $derived(parts.isChosen("trigger", trigger.id))}
    {const squares = $derived(trigger.when === "enters" ? squaresIn(trigger.area) : [])}
    {#if squares.length}
      <g class={["trigger", { chosen }]} data-area={trigger.area.join(" ")}>
        <path class="area" d={grid.outline(squares)} />
        <path class="edge" d={grid.outline(squares)} />
        <g class="part" data-part="trigger" data-key={trigger.id} transform={at(squares[0]!)}>
          <title>{trigger.name}</title>
          <path class="cell" d={grid.body().outline} />
          {#if !draft.objects.some((each) => squareOf(each) === squares[0])}<Zap
              x={-8}
              y={-8}
              size={16}
            />{/if}
        </g>
      </g>
    {/if}
    {#if chosen}<path class="named" d={grid.outline(squaresNamed(trigger))} />{/if}
  {/each}

  {#each draft.objects as thing, n (n)}
    {const square = $derived(squareOf(thing))}
    {const chosen = $derived(parts.isChosen("object", thing.id))}
    {#if square}
      {#if thing.at && thing.door}
        {const [from, to] = $derived([grid.centre(thing.at), grid.centre(thing.door)])}
        <path class="wire" d="M{from.x} {from.y}L{to.x} {to.y}" />
      {/if}
      <g
        class={["part object", { chosen, problem: problems[thing.id] }]}
        data-part="object"
        data-key={thing.id}
        transform={at(square)}
      >
        <title>{thing.name}</title>
        <path class="cell" d={grid.body().outline} />
        <ObjectShape thing={shapeOf(thing)} />
      </g>
    {/if}
  {/each}

  {#each draft.pins as pin, n (n)}
    <g
      class={["part pin", { chosen: parts.isChosen("pin", pin.at) }]}
      data-part="pin"
      data-key={pin.at}
      transform="{at(pin.at)} translate(-9 -9)"
    >
      <title>{pin.text}</title>
      <circle r="10" />
      <MapPin x={-7} y={-7} size={14} />
    </g>
  {/each}
</g>

<style>
  .inert,
  path:not(.cell) {
    pointer-events: none;
  }

  .part {
    cursor: move;
  }

  .cell {
    fill: transparent;
    stroke-width: 2;

    .part:hover & {
      fill: var(--amber-glow);
    }

    .object.chosen & {
      stroke: var(--text);
    }

    .problem & {
      fill: color-mix(in srgb, var(--bad) 35%, transparent);
      stroke: var(--bad);
    }
  }

  .trigger {
    color: var(--rare);
  }

  .area {
    fill: currentColor;
    fill-opacity: 0.12;

    .chosen & {
      fill-opacity: 0.26;
    }
  }

  .edge,
  .named,
  .wire {
    fill: none;
    stroke: var(--rare);
    stroke-dasharray: 5 4;
    stroke-width: 1.5;
  }

  .chosen .edge {
    stroke-dasharray: none;
    stroke-width: 2;
  }

  .named,
  .wire {
    stroke: var(--amber);
  }

  .pin {
    color: var(--info);

    circle {
      fill: var(--void);
      stroke: currentColor;
    }

    &.chosen circle {
      stroke: var(--text);
      stroke-width: 2;
    }
  }
</style>
