<!-- @component Words from a fight, in which each weapon, power and status leads to its entry. -->
<script lang="ts">
  import { getScreen } from "../fight/screen.svelte";
  import { learnNames, pieces } from "./linked-names.svelte";
  import EntryLink from "./EntryLink.svelte";

  const { text: sentence }: { text: string } = $props();
  const { rules } = getScreen().view;

  // Without the compendium the words are still there, only not linked.
  learnNames(rules).catch(() => {});
</script>

{#each pieces(rules, sentence) as { text, link }}
  {#if link}<EntryLink {rules} {link} {text} />{:else}{text}{/if}
{/each}
