<!-- @component On the shape of a creature that the bot plays, as SVG. -->
<script lang="ts">
  import { Bot } from "@lucide/svelte";
  import type { CreatureView } from "../api/types";
  import { getScreen } from "../fight/screen.svelte";

  const { creature }: { creature: CreatureView } = $props();
  const screen = getScreen();
  const { gm, combatants } = $derived(screen.view);
</script>

{#if !creature.down && gm?.bots.some((id) => combatants[id] === creature)}
  <g data-bot>
    <title>Played by the bot</title>
    <rect x="-20" y="-20" width="15" height="15" rx="4" fill="var(--text)" stroke="var(--void)" />
    <Bot x={-18.5} y={-18.8} size={12} strokeWidth={2.6} color="var(--void)" />
  </g>
{/if}
