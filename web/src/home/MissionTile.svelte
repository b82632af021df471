<!-- @component How a mission is laid out in a list: a bundled one, or the GM's own. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Encounter } from "../api/types";
  import Backdrop from "../scenes/Backdrop.svelte";
  import MapThumbnail from "./MapThumbnail.svelte";

  const LISTED = 5;

  interface Props {
    id: string;
    name: string;
    text: string;
    scenes: string[];
    /** Enough of one scene's tables to draw it, once they have come. */
    tables?: Encounter;
    tag: Snippet;
    children: Snippet;
  }
  const { id, name, text, scenes, tables, tag, children }: Props = $props();
  const backdrop = $derived((tables?.backdrop as { id: string } | undefined)?.id);
  const listed = $derived(scenes.length > LISTED ? scenes.slice(0, LISTED - 1) : scenes);
</script>

<article aria-label={name} data-mission={id}>
  <div class="title row wrap"><strong class="grow">{name}</strong>{@render tag()}</div>
  <p class="muted" title={text}>{text}</p>
  <ol aria-label="Scenes">
    {#each listed as scene, n}
      <li class="clip"><span class="figure">{n + 1}</span> {scene}</li>
    {/each}
    {#if scenes.length > LISTED}<li class="muted">And {scenes.length - listed.length} more</li>{/if}
  </ol>
  <div class="sketch">
    {#if tables?.map}
      <MapThumbnail encounter={tables} />
    {:else if tables}
      <Backdrop id={backdrop} seed={name} size="small" />
    {/if}
  </div>
  <div class="buttons row wrap">{@render children()}</div>
</article>

<style>
  article {
    display: grid;
    grid-template: auto 1fr auto auto / minmax(0, 1fr) 136px;
    gap: 6px 14px;
    padding: 14px 16px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: linear-gradient(160deg, #16304a, var(--panel) 70%);
  }

  .title,
  p,
  .buttons {
    grid-column: 1 / -1;
  }

  .title {
    row-gap: 2px;
  }

  strong {
    flex-basis: auto;
    font: 600 17px var(--display);
  }

  p {
    display: -webkit-box;
    align-self: start;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    font-size: 12px;
  }

  ol {
    align-self: center;
    font-size: 12.5px;
  }

  .figure {
    display: inline-block;
    width: 14px;
    color: var(--info);
  }

  .sketch {
    position: relative;
    height: 84px;
  }

  .buttons {
    margin-top: 4px;
  }
</style>
