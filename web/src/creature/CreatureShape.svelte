<!-- @component A creature's picture inside its team's shape, as SVG centred on 0,0. -->
<script lang="ts">
  import type { CreatureView } from "../api/types";
  import BotMark from "../bots/BotMark.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import Icon from "../ui/Icon.svelte";
  import { NO_SIDE, teamLook } from "./teams";

  const { creature }: { creature: CreatureView } = $props();
  const screen = getScreen();
  const { shape, colour } = $derived(teamLook(screen.view, creature.team));
  const { aside } = $derived(creature);
</script>

<g
  class={[aside, { down: creature.down, hidden: creature.hidden }]}
  style:color={aside === "surrendered" ? NO_SIDE.colour : colour}
>
  <path class="shape" d={shape} />
  <Icon word={creature.icon} x={-8.5} y={-8.5} size={17} color="var(--text)" />
  {#if creature.down}<path class="cross" d="M-11-11l22 22M11-11l-22 22" />{/if}
  <BotMark {creature} />
</g>

<style>
  .shape {
    fill: color-mix(in srgb, currentColor 28%, var(--void));
    stroke: currentColor;
    stroke-width: 2;
    stroke-linejoin: round;
  }

  .left-out {
    opacity: 0.55;

    .shape {
      fill: var(--void);
    }
  }

  .down {
    opacity: 0.6;

    .shape {
      fill: var(--void);
    }
  }

  .cross {
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-linecap: round;
  }

  .hidden .shape {
    fill-opacity: 0.4;
    stroke-dasharray: 4 3;
  }
</style>
