<!-- @component What is forbidden, left to choose, or unwise. With `onopen`, each leads to its place. -->
<script lang="ts">
  import { CircleDashed, Info, TriangleAlert } from "@lucide/svelte";
  import type { Remark } from "../../api/characters";

  interface Props {
    problems: Remark[];
    todo?: Remark[];
    warnings: Remark[];
    onopen?: (remark: Remark) => void;
  }
  const { problems, todo = [], warnings, onopen }: Props = $props();
  const kinds = $derived([
    { remarks: problems, Picture: TriangleAlert, colour: "var(--bad)" },
    { remarks: todo, Picture: CircleDashed, colour: "var(--info)" },
    { remarks: warnings, Picture: Info, colour: "var(--armour)" },
  ]);
</script>

{#if kinds.some(({ remarks }) => remarks.length)}
  <ul>
    {#each kinds as { remarks, Picture, colour }}
      {#each remarks as remark}
        {const { text } = $derived(remark)}
        <li style:color={colour}>
          <Picture size={14} />
          {#if onopen}<button onclick={() => onopen(remark)}>{text}</button>{:else}{text}{/if}
        </li>
      {/each}
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: 3px;
    font-size: 12px;
  }

  li {
    display: flex;
    gap: 7px;

    :global(svg) {
      margin-top: 2px;
    }
  }

  button:hover {
    text-decoration: underline;
  }
</style>
