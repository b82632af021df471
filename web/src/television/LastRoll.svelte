<!-- @component One roll, large: who made it, its dice, its total and how it came out. -->
<script lang="ts">
  import type { Entry } from "../api/types";
  import { getScreen } from "../fight/screen.svelte";
  import Die from "../log/Die.svelte";
  import { figure } from "../text/numbers";

  const MOST_DICE = 12;
  const OF_ATTACK = { plain: "", miss: "Miss", graze: "Graze", hit: "Hit", critical: "Critical" };
  const OF_CHECK = { ...OF_ATTACK, miss: "Failure", hit: "Success" };

  const { entry }: { entry: Entry } = $props();
  const screen = getScreen();
  const { kind, tone, text } = $derived(entry);
  const { label, dice, total } = $derived(entry.working.find(({ dice }) => dice.length)!);
  const who = $derived(screen.named(entry.who)?.name);
</script>

<section class={tone} aria-label="The last roll">
  <h2 class="clip">{[who, label].filter(Boolean).join(" · ")}</h2>
  <span class={["total figure", { long: Math.abs(total ?? 0) > 99 }]}>{figure(total ?? 0)}</span>
  <span class="verdict figure">{(kind === "attack" ? OF_ATTACK : OF_CHECK)[tone]}</span>
  <p class={["dice row wrap", { many: dice.length > 2 }]}>
    {#each dice.slice(0, MOST_DICE) as die}<Die {die} />{/each}
    {#if dice.length > MOST_DICE}…{/if}
  </p>
  <p class="text">{text}</p>
</section>

<style>
  section {
    --colour: var(--text);
    display: grid;
    flex: none;
    grid-template: "who who" auto "total verdict" auto "total dice" auto "text text" auto / auto minmax(
        0,
        1fr
      );
    align-items: center;
    gap: 4px 10px;
    padding: 12px 18px 14px;
    background-image: linear-gradient(
      160deg,
      color-mix(in srgb, var(--colour) 20%, transparent),
      #0000 70%
    );
  }

  .hit {
    --colour: var(--good);
  }

  .graze {
    --colour: var(--info);
  }

  .critical {
    --colour: var(--rare);
  }

  .miss {
    --colour: var(--bad);
  }

  h2 {
    grid-area: who;
    font-size: 18px;
  }

  .total {
    grid-area: total;
    font-size: 96px;
    line-height: 1;
    font-weight: 700;
    animation: land 350ms ease-out;
  }

  .long {
    font-size: 62px;
  }

  .verdict {
    grid-area: verdict;
    justify-self: end;
    line-height: 1.1;
    color: var(--colour);
    font-size: 30px;
    text-transform: uppercase;
  }

  .dice {
    grid-area: dice;
    justify-content: end;
    gap: 2px;
    zoom: 1.7;

    :global(svg) {
      stroke: var(--muted);
      animation: tumble 450ms ease-out;
    }
  }

  .many {
    zoom: 1.3;
  }

  .text {
    grid-area: text;
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    font-size: 17px;
    line-height: 1.3;
  }

  @keyframes land {
    from {
      scale: 1.35;
    }
  }

  @keyframes tumble {
    from {
      rotate: -200deg;
      scale: 0.4;
    }
  }
</style>
