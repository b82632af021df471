<!-- @component A name that leads to its entry. A plain click shows it without leaving the page. -->
<script lang="ts">
  import { compendiumLink } from "../route.svelte";
  import { openEntry } from "./open-entry.svelte";

  const { rules, link, text }: { rules: string; link: string; text: string } = $props();

  function onclick(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    openEntry.at = { rules, link };
  }
</script>

<a href={compendiumLink(rules, link)} {onclick}>{text}</a>

<style>
  a {
    color: inherit;
    text-decoration: underline dotted var(--faint);
    text-underline-offset: 3px;

    &:hover {
      color: var(--amber);
      text-decoration-color: currentColor;
    }
  }
</style>
