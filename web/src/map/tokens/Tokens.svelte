<!-- @component Everyone on the map. The GM can drag any of them to another square. -->
<script lang="ts">
  import type { MapView } from "../../api/types";
  import CreatureShape from "../../creature/CreatureShape.svelte";
  import BarChanges from "../../creature/BarChanges.svelte";
  import { shortNames } from "../../creature/names";
  import { getScreen } from "../../fight/screen.svelte";
  import type { Camera } from "../camera.svelte";
  import { placeLabels } from "./labels";
  import { centre, place, placeAt, squareName, within, type Place } from "../squares";
  import Token from "./Token.svelte";
  import TokenName from "./TokenName.svelte";

  const { map, camera }: { map: MapView; camera: Camera } = $props();
  const screen = getScreen();
  const names = $derived(shortNames(screen.view.combatants));
  const draggable = $derived(screen.view.gm !== null && !screen.aim.action);

  // The fallen are drawn first, under anyone who stands over them.
  const tokens = $derived(
    Object.entries(screen.view.combatants)
      .flatMap(([id, creature]) => (creature.at ? [{ id, creature, at: creature.at }] : []))
      .toSorted((a, b) => Number(b.creature.down) - Number(a.creature.down)),
  );

  const labels = $derived(
    placeLabels(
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
    // A finger pans the map instead.
    if (!draggable || event.pointerType === "touch" || event.button) return;
    drag = { token, held: placeAt(camera.under(event)), to: token.at };
  }

  function carry(event: PointerEvent) {
    if (!drag) return;
    const [start, now] = [place(drag.token.at), placeAt(camera.under(event))];
    const column = start.column + now.column - drag.held.column;
    const row = start.row + now.row - drag.held.row;
    drag.to = squareName(within(map, { column, row }));
  }

  function drop() {
    if (drag && drag.to !== drag.token.at) screen.run(`gm: move ${drag.token.id} ${drag.to}`);
    drag = undefined;
  }
</script>

<svelte:window
  onpointermove={carry}
  onpointerup={drop}
  onpointercancel={() => (drag = undefined)}
  onkeydown={({ key }) => key === "Escape" && (drag = undefined)}
/>

<g class={{ passive: screen.aim.action?.takes === "square" }}>
  {#each tokens as token (token.id)}
    <Token {...token} data-draggable={draggable} onpointerdown={(event) => grab(event, token)} />
  {/each}
</g>

<g class="passive" aria-hidden="true">
  {#each tokens as { id, creature, at }, i (id)}
    {const { x, y } = $derived(centre(at, creature.size))}
    <TokenName {id} {creature} {at} label={labels[i]!} />
    <g transform="translate({x} {y})"><BarChanges {id} /></g>
  {/each}
  {#if drag && drag.to !== drag.token.at}
    {const { creature } = $derived(drag.token)}
    {const { x, y } = $derived(centre(drag.to, creature.size))}
    <g transform="translate({x} {y}) scale({creature.size})" opacity="0.75">
      <CreatureShape {creature} />
    </g>
  {/if}
</g>

<style>
  .passive {
    pointer-events: none;
  }
</style>
