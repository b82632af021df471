<!-- @component The button that opens the standing answers of this screen's creatures. -->
<script lang="ts">
  import { Zap } from "@lucide/svelte";
  import { changeAnswers, standingAnswers } from "../api/story/awaited";
  import type { AnswersChange, StandingView } from "../api/story/awaited";
  import { reasonFor } from "../api/client";
  import { getScreen } from "../fight/screen.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Switch from "../ui/Switch.svelte";
  import AnswerRow from "./AnswerRow.svelte";

  /** `of` is the creature to start with, or "gm" for all those that no player plays. */
  const { of }: { of: string } = $props();
  const { table } = getScreen();
  let who = $state<string>();
  let creatures = $state.raw<StandingView[]>([]);
  let problem = $state("");
  const shown = $derived(creatures.find((each) => each.who === who));

  async function show(request: Promise<{ creatures: StandingView[] }>) {
    try {
      ({ creatures } = await request);
      problem = "";
    } catch (error) {
      problem = reasonFor(error);
    }
  }

  function open() {
    [who, creatures] = [of, []];
    show(standingAnswers(table));
  }

  const change = (change: AnswersChange) => show(changeAnswers(table, who!, change));
</script>

<button class="button" onclick={open}><Zap /> Standing answers</button>

{#if who}
  <Dialog title="Standing answers" width={560} onclose={() => (who = undefined)}>
    <p class="muted">
      The table gives these answers at once, so that nobody has to wait for you. Other players are
      not told of them.
    </p>
    {#if creatures.length > 1}
      <select aria-label="Whose answers" bind:value={who}>
        {#each creatures as each (each.who)}<option value={each.who}>{each.name}</option>{/each}
      </select>
    {/if}
    {#if shown}
      {#each shown.reactions as { kind, name, always, answer } (kind)}
        <AnswerRow
          {name}
          help={always}
          {answer}
          onchange={(answer) => change({ reactions: { [kind]: answer } })}
        />
      {/each}
      <AnswerRow
        name={shown.reactions.length ? "Any other reaction" : "Any reaction"}
        help="For each that has no answer of its own. “Always” takes the first choice."
        answer={shown.other}
        onchange={(other) => change({ other })}
      />
      <div class="dice">
        <Switch
          label="Roll for me when someone else acts"
          on={shown.roll_for_me}
          onchange={(roll_for_me) => change({ roll_for_me })}
        />
        <p class="muted">
          If dice are rolled by hand, the table then rolls saves and initiative for you. It always
          rolls for a standing answer.
        </p>
      </div>
    {/if}
    {#if problem}<p class="bad" role="alert">{problem}</p>{/if}
  </Dialog>
{/if}

<style>
  .dice {
    padding-top: 6px;
    border-top: 1px solid var(--line);

    p {
      font-size: 12px;
    }
  }

  .bad {
    color: var(--bad);
  }
</style>
