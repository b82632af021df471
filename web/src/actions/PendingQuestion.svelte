<!-- @component A command is waiting, on a reaction or on dice rolled by hand. -->
<script lang="ts">
  import { Dices, Zap } from "@lucide/svelte";
  import type { QuestionView } from "../api/types";
  import { getScreen } from "../fight/screen.svelte";
  import DiceBoxes from "../ui/DiceBoxes.svelte";
  import FromNowOn from "../waiting/FromNowOn.svelte";

  const { question }: { question: QuestionView } = $props();
  const screen = getScreen();
  const { who, text, answers, count, sides } = $derived(question);
  const Picture = $derived(count ? Dices : Zap);
  const passes = $derived(answers.filter(({ value }) => value.startsWith(`${who}: pass`)));
  const others = $derived(answers.filter((each) => !passes.includes(each)));
  let faces: number[] = $state([]);

  function onsubmit(event: Event) {
    event.preventDefault();
    screen.run(`${who}: dice ${faces.join(",")}`);
  }

  function focusFirst(form: HTMLElement) {
    const typing = document.activeElement?.matches("input");
    if (!typing) form.querySelector<HTMLElement>("input, button")?.focus();
  }
</script>

{#snippet answer({ value, label }: QuestionView["answers"][number], primary = false)}
  <button type="button" class={["button", { primary }]} onclick={() => screen.run(value)}>
    {label}
  </button>
{/snippet}

<form aria-label="Question" {onsubmit} {@attach focusFirst}>
  <p class="row" role="alert"><Picture size={24} color="var(--info)" /> {text}</p>
  <div class="answers row wrap">
    <DiceBoxes {count} {sides} bind:faces />
    {#if count}<button class="button primary">Use these dice</button>{/if}
    {#each others as each, i}{@render answer(each, !count && i === 0)}{/each}
    {#if passes.length}<div class="passes row">
        {#each passes as each}{@render answer(each)}{/each}
      </div>{/if}
  </div>
  {#if question.reactions.length}<FromNowOn {question} choices={others.length} />{/if}
</form>

<style>
  form {
    --control: 42px;
    display: grid;
    grid-area: strip-start / strip-start / offers-end / offers-end;
    contain: size;
    align-content: safe center;
    gap: 10px;
    padding: 8px 24px;
    overflow-y: auto;
    background: radial-gradient(ellipse at left, #16304a, transparent 70%);
  }

  p {
    gap: 12px;
    font: 600 17px/1.3 var(--display);
  }

  .button {
    padding: 0 20px;
    font-size: 14px;
  }

  @media (width < 900px) {
    form {
      display: flex;
      flex-direction: column;
      gap: 12px;
      padding: 12px 10px 0;
    }

    p {
      flex: none;
    }

    .answers {
      gap: 6px;
    }

    .button {
      flex-grow: 1;
      padding: 0 8px;
      font-size: 13px;
    }

    /* However many reactions there are, the way to decline stays in sight. */
    .passes {
      position: sticky;
      bottom: 0;
      gap: 6px;
      width: calc(100% + 20px);
      margin: 0 -10px;
      padding: 6px 10px;
      border-top: 1px solid var(--line);
      background: var(--panel);
    }
  }
</style>
