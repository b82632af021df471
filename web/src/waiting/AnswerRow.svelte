<script lang="ts">
  import type { Answer } from "../api/story/awaited";

  const LABELS = { always: "Always", never: "Never", ask: "Ask me" } as const;

  interface Props {
    name: string;
    help?: string;
    answer: Answer;
    onchange: (answer: Answer) => void;
  }
  const { name, help, answer, onchange }: Props = $props();
</script>

<div class="row wrap" role="group" aria-label={name}>
  <p class="grow">
    <strong>{name}</strong>
    {#if help}<span class="muted">{help}</span>{/if}
  </p>
  <div class="choices row">
    {#each Object.keys(LABELS) as Answer[] as each (each)}
      <button class="button" aria-pressed={each === answer} onclick={() => onchange(each)}>
        {LABELS[each]}
      </button>
    {/each}
  </div>
</div>

<style>
  [role="group"] {
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }

  p {
    flex-basis: 200px;
  }

  span {
    display: block;
    font-size: 12px;
  }

  .choices {
    gap: 4px;
  }
</style>
