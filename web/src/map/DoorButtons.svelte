<!-- @component A button on each door that the walker can reach. -->
<script lang="ts">
  import { DoorOpen } from "@lucide/svelte";
  import { getScreen } from "../fight/screen.svelte";
  import { getGrid } from "./cells/grid";

  const screen = getScreen();
  const grid = getGrid();
  const taken = $derived(Object.values(screen.view.combatants).map(({ at }) => at));
  // One that is known to be locked would only refuse, and may have its lock drawn on it.
  const doors = $derived(
    screen.walking.doors.filter(({ square }) => !screen.view.map?.locked.includes(square)),
  );
</script>

{#each doors as { square, line } (square)}
  {const { x, y } = $derived(grid.centre(square))}
  {const aside = $derived(taken.includes(square))}
  {const label = $derived(`Open or shut the door at ${square}`)}
  {const press = () => screen.run(line, label)}
  <g
    role="button"
    tabindex="0"
    aria-label={label}
    transform={aside ? `translate(${x - 16} ${y - 16}) scale(0.7)` : `translate(${x} ${y})`}
    onclick={press}
    onkeydown={({ key }) => (key === "Enter" || key === " ") && press()}
  >
    <title>{label}</title>
    <path class="cell" d={grid.body().outline} />
    <circle r="12" />
    <DoorOpen x={-7.5} y={-7.5} size={15} />
  </g>
{/each}

<style>
  g {
    outline: none;
    color: var(--amber);
    cursor: pointer;
  }

  .cell {
    fill: transparent;
  }

  circle {
    fill: var(--panel);
    stroke: currentColor;
    stroke-width: 1.5;
  }

  g:hover,
  g:focus-visible {
    color: var(--text);
  }
</style>
