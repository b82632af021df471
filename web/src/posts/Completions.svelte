<script lang="ts">
  import type { Completion } from "../api/types";

  interface Props {
    id: string;
    completions: Completion[];
    marked: number;
    onpick: (completion: Completion) => void;
  }
  const { id, completions, marked, onpick }: Props = $props();

  const reveal = (node: Element) => node.scrollIntoView({ block: "nearest" });
</script>

<!-- A press here must leave the caret in the box. -->
<div
  {id}
  role="listbox"
  aria-label="Completions"
  tabindex="0"
  onmousedown={(event) => event.preventDefault()}
>
  {#each completions as completion, i}
    <button
      type="button"
      class="row"
      id="{id}-{i}"
      role="option"
      tabindex="-1"
      aria-selected={i === marked}
      onclick={() => onpick(completion)}
      {@attach i === marked && reveal}
    >
      <strong>{completion.word}</strong>
      <span class="clip muted">{completion.help}</span>
    </button>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: auto 8px 100%;
    max-height: 232px;
    padding: 4px;
    overflow-y: auto;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);
  }

  button {
    width: 100%;
    height: calc(var(--control) - 4px);
    padding: 0 8px;
    border-radius: 3px;
    font-size: 12px;

    &:hover,
    &[aria-selected="true"] {
      background: var(--amber-glow);
    }
  }

  strong {
    flex: none;
    color: var(--amber);
    font-weight: 600;
  }
</style>
