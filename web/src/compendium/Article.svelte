<script lang="ts">
  import type { Article } from "../api/prep/compendium";
  import SheetSections from "../characters/sheet/SheetSections.svelte";
  import RulesLine from "../ui/RulesLine.svelte";
  import OriginTag from "../ui/OriginTag.svelte";

  const LEFT_TO_YOU = {
    full: "",
    partial: "The table applies part of this. The rest is up to you.",
    manual: "The table leaves this to you.",
  };

  const { article, rules }: { article: Article; rules: string } = $props();
  const { origin, group, about, automation, sections } = $derived(article);
</script>

<div class="article stack">
  <p class="row">
    <OriginTag {origin} />
    {#if article.pack}<span class="caption">{article.pack}{group && " ·"}</span>{/if}
    {#if group}<span class="caption">{group}</span>{/if}
  </p>
  {#if about}<p class="about">{about}</p>{/if}
  {#if article.rules}
    <div class="rules stack">
      {#each article.rules.split("\n") as line}<p><RulesLine {line} /></p>{/each}
    </div>
  {/if}
  {#if LEFT_TO_YOU[automation]}<p class="muted">{LEFT_TO_YOU[automation]}</p>{/if}
  <SheetSections {sections} {rules} />
</div>

<style>
  .article {
    gap: 12px;
    font-size: 14px;
    line-height: 1.55;
  }

  .about {
    white-space: pre-line;
  }

  .rules {
    gap: 6px;
    padding: 10px 14px;
    border-left: 2px solid var(--info);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: var(--raised);
    color: color-mix(in srgb, var(--text), var(--muted));
    font-size: 13px;
  }
</style>
