<!-- @component An object's picture and its state, as SVG centred on 0,0. -->
<script lang="ts">
  import { Check } from "@lucide/svelte";
  import type { ObjectView } from "../api/types";
  import Icon from "../ui/Icon.svelte";

  const { thing }: { thing: Pick<ObjectView, "icon" | "state" | "hidden"> } = $props();
</script>

<g class={[thing.state, { hidden: thing.hidden }]}>
  <path class="plate" d="M-10-15h25v25l-5 5h-25v-25z" />
  <Icon word={thing.icon} x={-9} y={-9} size={18} />
  {#if thing.state === "destroyed"}
    <path class="cross" d="M-11-11l22 22M11-11l-22 22" />
  {:else if thing.state === "used"}
    <circle cx="13" cy="-13" r="6" />
    <Check x={9} y={-17} size={8} strokeWidth={4} color="var(--void)" />
  {/if}
</g>

<style>
  g {
    color: var(--amber-bright);
  }

  .plate {
    fill: color-mix(in srgb, currentColor 14%, var(--void));
    stroke: currentColor;
    stroke-linejoin: round;
    stroke-width: 1.5;
  }

  .used {
    color: var(--muted);
  }

  .destroyed {
    color: var(--faint);
    opacity: 0.6;

    .plate {
      fill: none;
      stroke: none;
    }
  }

  .hidden {
    color: var(--muted);

    .plate {
      fill-opacity: 0.4;
      stroke-dasharray: 4 3;
    }
  }

  circle {
    fill: var(--good);
    stroke: var(--void);
  }

  .cross {
    stroke: var(--bad);
    stroke-linecap: round;
    stroke-width: 2;
  }
</style>
