<!-- @component How an encounter is laid out in a list: a bundled one, or the GM's own. -->
<script lang="ts">
  import { MessageSquareText } from "@lucide/svelte";
  import type { Snippet } from "svelte";
  import type { Subject } from "../api/prep/forecasts";
  import type { Encounter } from "../api/types";
  import Backdrop from "../scenes/Backdrop.svelte";
  import Difficulty from "../simulator/Difficulty.svelte";
  import SimulatorButton from "../simulator/SimulatorButton.svelte";
  import MapThumbnail from "./MapThumbnail.svelte";

  interface Props {
    id: string;
    name: string;
    text: string;
    /** Enough of its tables to draw it, once they have come. */
    tables?: Encounter;
    subject: () => Promise<Subject>;
    tag: Snippet;
    children: Snippet;
  }
  const { id, name, text, tables, subject, tag, children }: Props = $props();
  const backdrop = $derived((tables?.backdrop as { id: string } | undefined)?.id);
</script>

<article aria-label={name} data-encounter={id}>
  <div class="sketch">
    {#if tables?.map}
      <MapThumbnail encounter={tables} />
    {:else if backdrop}
      <Backdrop id={backdrop} seed={name} size="small" />
    {:else if tables}
      <MessageSquareText size={48} strokeWidth={1} color="var(--line-strong)" />
    {/if}
  </div>
  <div class="title row wrap"><strong>{name}</strong>{@render tag()}</div>
  <p class="muted" title={text}>{text}</p>
  <div class="buttons row wrap">{@render children()}</div>
  <div class="hardness row wrap">
    <SimulatorButton quiet {subject} />
    {#if tables}<Difficulty encounter={tables} />{/if}
  </div>
</article>

<style>
  article {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr) 136px;
    gap: 6px 14px;
    padding: 14px 16px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: linear-gradient(160deg, var(--raised), var(--panel));
  }

  .title {
    row-gap: 2px;
  }

  strong {
    min-width: 0;
    font: 600 16px var(--display);
  }

  .sketch {
    position: relative;
    display: flex;
    grid-area: 1 / 2 / 3;
    align-items: center;
    justify-content: center;
    height: 92px;
  }

  p {
    display: -webkit-box;
    align-self: start;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
    font-size: 12px;
  }

  .buttons {
    grid-column: 1 / -1;
    margin-top: 4px;
  }

  .hardness {
    container-type: inline-size;
    grid-column: 1 / -1;
    justify-content: space-between;
    row-gap: 0;
    margin: 4px -16px -14px;
    padding: 2px 16px 2px 6px;
    border-top: 1px solid var(--line);
  }
</style>
