<!-- @component Everyone on the map. The GM can drag anyone, and exploring players their own. -->
<script lang="ts">
  import type { MapView } from "../../api/types";
  import CreatureShape from "../../creature/CreatureShape.svelte";
  import BarChanges from "../../creature/BarChanges.svelte";
  import { shortNames } from "../../creature/names";
  import { getScreen } from "../../fight/screen.svelte";
  import ObjectTokens from "../../objects/ObjectTokens.svelte";
  import type { Camera } from "../camera.svelte";
  import { placeLabels } from "./labels";
  import { getGrid } from "../cells/grid";
  import { squareName, within, type Place } from "../cells/places";
  import Token from "./Token.svelte";
  import TokenName from "./TokenName.svelte";

  const { map, camera }: { map: MapView; camera: Camera } = $props();
  const screen = getScreen();
  const grid = getGrid();
  const names = $derived(shortNames(screen.view.combatants));
  const { walking } = screen;
  const walks = (id: string) => !screen.aim.action && !!walking.offerOf(id);
  const draggable = (id: string) => walks(id) || (!screen.aim.action && screen.view.gm !== null);

  // The fallen are drawn first, under anyone who stands over them.
  const tokens = $derived(
    Object.entries(screen.view.combatants)
      .flatMap(([id, creature]) => (creature.at ? [{ id, creature, at: creature.at }] : []))
      .toSorted((a, b) => Number(b.creature.down) - Number(a.creature.down)),
  );

  const labels = $derived(
    placeLabels(
      grid,
      tokens.map(({ id, at, creature }) => ({
        text: names[id]!,
        at,
        size: creature.size,
        down: creature.down,
      })),
    ),
  );

  let drag = $state<{ token: (typeof tokens)[number]; held: Place; to: string }>();

  function grab(event: PointerEvent, token: (typeof tokens)[number]) {
    // In a fight, a finger pans the map instead.
    if (event.button || !(event.pointerType === "touch" ? walks : draggable)(token.id)) return;
    drag = { token, held: grid.placeAt(camera.under(event)), to: token.at };
  }

  function carry(event: PointerEvent) {
    if (!drag) return;
    const now = grid.placeAt(camera.under(event));
    drag.to = squareName(within(grid, grid.carried(drag.token.at, drag.held, now)));
    if (drag.to === drag.token.at || event.shiftKey) walking.leave();
    else walking.point(drag.token.id, drag.to);
  }

  function letGo() {
    if (drag) walking.leave();
    drag = undefined;
  }

  function drop({ shiftKey }: PointerEvent) {
    if (drag && drag.to !== drag.token.at) walking.drop(drag.token.id, drag.to, shiftKey);
    letGo();
  }
</script>

<svelte:window
  onpointermove={carry}
  onpointerup={drop}
  onpointercancel={letGo}
  onkeydown={({ key }) => key === "Escape" && letGo()}
/>

<g class={{ passive: screen.aim.action?.takes === "square" }}>
  {#each tokens as token (token.id)}
    <Token
      {...token}
      data-draggable={draggable(token.id)}
      data-walker={walks(token.id)}
      onpointerdown={(event) => grab(event, token)}
    />
  {/each}
</g>

<ObjectTokens {map} />

<g class="passive" aria-hidden="true">
  {#each tokens as { id, creature, at }, i (id)}
    {const { x, y } = $derived(grid.centre(at, creature.size))}
    <TokenName {id} {creature} {at} label={labels[i]!} />
    <g transform="translate({x} {y})"><BarChanges {id} /></g>
  {/each}
  {#if drag && drag.to !== drag.token.at}
    {const { creature } = $derived(drag.token)}
    {const { x, y } = $derived(grid.centre(drag.to, creature.size))}
    {const { outline, scale } = $derived(grid.body(creature.size))}
    <g transform="translate({x} {y})" opacity="0.75" data-dragged={drag.to}>
      <path class="landing" d={outline} />
      <g transform="scale({scale})"><CreatureShape {creature} /></g>
    </g>
  {/if}
</g>

<style>
  .landing {
    fill: var(--amber-glow);
    stroke: var(--amber);
    stroke-linejoin: round;
    stroke-width: 2;
  }

  .passive {
    pointer-events: none;
  }
</style>
