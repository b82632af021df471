<!-- @component The odds in full, with other choices beside them. Nothing here is played. -->
<script lang="ts">
  import { Columns2 } from "@lucide/svelte";
  import { untrack } from "svelte";
  import { SvelteMap } from "svelte/reactivity";
  import type { OddsView } from "../api/prep/forecasts";
  import { getScreen } from "../fight/screen.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { narrow } from "../browser/narrow";
  import ComparisonColumn from "./ComparisonColumn.svelte";
  import OddsFigures from "./OddsFigures.svelte";
  import type { Plan } from "./plans";

  const LETTERS = ["A", "B", "C"];

  const { first, onclose }: { first: Plan; onclose: () => void } = $props();
  const screen = getScreen();
  const plans = new SvelteMap([["A", untrack(() => first)]]);
  const counts = new SvelteMap<string, OddsView | undefined>();
  const unused = $derived(LETTERS.find((letter) => !plans.has(letter)));
  const who = screen.view.combatants[screen.actor ?? ""]?.name;

  const rivalsOf = (letter: string) =>
    [...plans.keys()].flatMap((other) => (other !== letter && counts.get(other)) || []);
</script>

<Dialog title={who ? `Odds for ${who}` : "Odds"} width={Math.max(520, plans.size * 450)} {onclose}>
  <div class="columns">
    {#each plans as [letter, plan] (letter)}
      <ComparisonColumn
        name="Choice {letter}"
        {plan}
        rivals={rivalsOf(letter)}
        onchange={(changed) => plans.set(letter, changed)}
        oncount={(odds) => untrack(() => counts.set(letter, odds))}
        onremove={plans.size > 1 ? () => plans.delete(letter) : undefined}
      />
    {/each}
  </div>
  {#if narrow.current && plans.size > 1}
    <!-- The choices are too far apart down a phone's screen to be compared there. -->
    {#each plans.keys() as letter (letter)}
      {#each counts.get(letter)?.targets ?? [] as odds (odds.id)}
        <div class="recap">
          <span><strong>{letter}</strong> {odds.name}</span><OddsFigures {odds} />
        </div>
      {/each}
    {/each}
  {/if}
  <div class="row wrap">
    <p class="grow muted">
      Damage is the mean, misses included. The odds assume that nobody reacts.
    </p>
    {#if unused}
      <button class="button" onclick={() => plans.set(unused, [...plans.values()].at(-1)!)}>
        <Columns2 /> Compare another choice
      </button>
    {/if}
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));
    gap: 12px;
  }

  .recap {
    display: grid;
    grid-template-columns: 1fr 2fr;
    align-items: center;
    gap: 10px;
    font-size: 12px;
  }

  strong {
    color: var(--info);
  }

  p {
    flex-basis: 200px;
    font-size: 12px;
  }
</style>
