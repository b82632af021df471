<!-- @component The buttons that start a blast, several creatures, a bystander, painting, or stating a distance. -->
<script lang="ts">
  import { Bomb, Paintbrush, PersonStanding, Ruler, Users } from "@lucide/svelte";
  import type { GmView } from "../api/types";
  import { getScreen } from "../fight/screen.svelte";
  import {
    blastAction,
    bystanderAction,
    distanceAction,
    paintAction,
    severalAction,
  } from "./improvising";

  /** `compact` is for the map's corner, where there is room only for pictures. */
  const { gm, compact = false }: { gm: GmView; compact?: boolean } = $props();
  const screen = getScreen();

  const tools = $derived.by(() => {
    const { combatants, map } = screen.view;
    const ids = [...Object.keys(combatants), ...screen.objects.targets];
    const { walls, windows, doors } = map?.plan ?? {};
    const drawn = [walls, windows, doors].some((lines) => lines?.length);
    return [
      { Picture: Users, action: severalAction(gm, ids) },
      { Picture: Bomb, action: blastAction(gm, ids, !!map) },
      { Picture: PersonStanding, action: bystanderAction(!!map) },
      map
        ? { Picture: Paintbrush, action: paintAction(gm, drawn) }
        : { Picture: Ruler, action: distanceAction(gm, screen.view) },
    ];
  });
</script>

{#each tools as { Picture, action } (action.label)}
  {const inHand = $derived(
    screen.aim.action?.head === action.head && screen.aim.action.label === action.label,
  )}
  <button
    class={["button", compact && "quiet square"]}
    title={compact ? action.label : undefined}
    aria-label={action.label}
    aria-pressed={inHand}
    disabled={!!screen.view.question}
    onclick={() => (inHand ? screen.cancel() : screen.choose(action))}
  >
    <Picture />
    {compact ? "" : action.label}
  </button>
{/each}
