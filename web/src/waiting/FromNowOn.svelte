<!-- @component Answers the reaction that is waiting, and every later one of its kind. -->
<script lang="ts">
  import { changeAnswers, type Answer } from "../api/story/awaited";
  import type { QuestionView } from "../api/types";
  import { getScreen } from "../fight/screen.svelte";
  import { attempt } from "../ui/notices.svelte";

  /** `choices` is how many ways there are to react. */
  const { question, choices }: { question: QuestionView; choices: number } = $props();
  const { table } = getScreen();
  const { who, reactions } = $derived(question);

  function always(name: string) {
    if (reactions.length > 1) return `Always use ${name}`;
    return choices > 1 ? "Always take the first" : "Always do this";
  }

  function leave(kinds: string[], answer: Answer) {
    const reactions = Object.fromEntries(kinds.map((kind) => [kind, answer]));
    attempt(() => changeAnswers(table, who, { reactions }));
  }
  const never = () =>
    leave(
      reactions.map(({ kind }) => kind),
      "never",
    );
</script>

<div class="row wrap" role="group" aria-label="From now on">
  <span class="caption">From now on</span>
  {#each reactions as { kind, name } (kind)}
    <button type="button" class="button quiet" onclick={() => leave([kind], "always")}>
      {always(name)}
    </button>
  {/each}
  <button type="button" class="button quiet" onclick={never}>Never</button>
</div>

<style>
  div {
    --control: 32px;
    flex: none;
    gap: 0 4px;
  }
</style>
