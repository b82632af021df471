<!-- @component A command is waiting, on a reaction or on dice rolled by hand. -->
<script lang="ts">
  import { Dices, Zap } from "@lucide/svelte";
  import type { QuestionView } from "../api/shapes";
  import { getDesk } from "../fight/desk.svelte";
  import DiceBoxes from "../ui/DiceBoxes.svelte";

  const { question }: { question: QuestionView } = $props();
  const desk = getDesk();
  const { who, text, answers, count, sides } = $derived(question);
  const Picture = $derived(count ? Dices : Zap);
  let faces: number[] = $state([]);

  function onsubmit(event: Event) {
    event.preventDefault();
    desk.run(`${who}: dice ${faces.join(",")}`);
  }

  function focusFirst(form: HTMLElement) {
    const typing = document.activeElement?.matches("input");
    if (!typing) form.querySelector<HTMLElement>("input, button")?.focus();
  }
</script>

<form aria-label="Question" {onsubmit} {@attach focusFirst}>
  <p class="row" role="alert"><Picture size={24} color="var(--info)" /> {text}</p>
  <div class="row wrap">
    <DiceBoxes {count} {sides} bind:faces />
    {#if count}<button class="button primary">Use these dice</button>{/if}
    {#each answers as { value, label }, i}
      <button
        type="button"
        class={["button", { primary: !count && i === 0 }]}
        onclick={() => desk.run(value)}
      >
        {label}
      </button>
    {/each}
  </div>
</form>

<style>
  form {
    --control: 42px;
    display: grid;
    grid-area: strip-start / strip-start / offers-end / offers-end;
    contain: size;
    align-content: safe center;
    gap: 16px;
    padding: 12px 24px;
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
</style>
