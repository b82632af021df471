<!-- @component A creature's picture inside its team's shape, as SVG centred on 0,0. -->
<script lang="ts">
  import type { CreatureView } from "../api/types";
  import BotMark from "../bots/BotMark.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import { NO_SIDE, teamLook } from "./teams";
  import TeamShape from "./TeamShape.svelte";

  const { creature }: { creature: CreatureView } = $props();
  const screen = getScreen();
  const { shape, colour } = $derived(teamLook(screen.view, creature.team));
  const { aside } = $derived(creature);
</script>

<g
  class={[aside, { down: creature.down, hidden: creature.hidden }]}
  style:color={aside === "surrendered" ? NO_SIDE.colour : colour}
>
  <TeamShape {shape} icon={creature.icon} portrait={creature.portrait} />
  {#if creature.down}<path class="cross" d="M-11-11l22 22M11-11l-22 22" />{/if}
  <BotMark {creature} />
</g>

<style>
  .left-out {
    opacity: 0.55;
    --shape-fill: var(--void);
  }

  .down {
    opacity: 0.6;
    --shape-fill: var(--void);
    --portrait-filter: grayscale(1) brightness(0.6);
  }

  .cross {
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-linecap: round;
  }

  .hidden {
    --shape-opacity: 0.4;
    --shape-dashes: 4 3;
  }
</style>
