<!-- @component An object, a trigger or a pin in its list, which opens into its form. -->
<script lang="ts">
  import { Trash, TriangleAlert } from "@lucide/svelte";
  import type { Snippet } from "svelte";
  import { getEditing } from "./editing.svelte";
  import type { Part } from "./parts.svelte";

  interface Props {
    part: Part;
    name: string;
    square?: string | null;
    summary?: string;
    problem?: string | null;
    picture: Snippet;
    children: Snippet;
  }
  const { part, name, square, summary, problem, picture, children }: Props = $props();
  const { parts } = getEditing();
  const open = $derived(parts.isChosen(part.kind, part.id));
  const inView = (node: Element) => node.scrollIntoView({ block: "nearest" });
</script>

<li class={{ open }} {@attach open && inView}>
  <div class="top">
    <button
      class="head"
      aria-label={name}
      aria-expanded={open}
      onclick={() => parts.choose(open ? undefined : part)}
    >
      <span class="row">
        {@render picture()}
        <strong class="grow clip">{name}</strong>
        {#if square}<span class="figure muted">{square}</span>{/if}
      </span>
      {#if summary}<span class="summary">{summary}</span>{/if}
    </button>
    {#if problem}
      <p class="problem row"><TriangleAlert size={14} /> <span class="grow">{problem}</span></p>
    {/if}
  </div>
  {#if open}
    <div class="form" role="group" aria-label="Selected {part.kind}">
      {@render children()}
      <div class="last">
        <button class="button quiet" title="Delete" onclick={() => parts.remove(part)}>
          <Trash size={14} /> Remove this {part.kind}
        </button>
      </div>
    </div>
  {/if}
</li>

<style>
  li {
    border-top: 1px solid var(--line);
  }

  .open {
    background: var(--raised);
    box-shadow: inset 2px 0 var(--amber);
  }

  /* A trigger's sentence stays in sight while its lines are filled in. */
  @media (height > 600px) and (width >= 900px) {
    .open .top {
      position: sticky;
      top: 0;
      z-index: 1;
      margin-left: 2px;
      background: var(--raised);
    }

    .form :global(*) {
      scroll-margin-top: 140px;
    }
  }

  .open .head,
  .open .problem {
    padding-left: 10px;
  }

  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 2px;
    width: 100%;
    min-height: calc(var(--control) + 6px);
    padding: 6px 12px;
    outline-offset: -2px;

    &:hover:not(.open *) {
      background: var(--raised);
    }
  }

  strong {
    font: 600 13.5px var(--display);
  }

  .summary,
  .problem {
    font-size: 12px;
    overflow-wrap: anywhere;
  }

  .summary:not(.open *) {
    color: var(--muted);
  }

  .problem {
    padding: 0 12px 8px;
    color: var(--bad);
  }

  .form {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
    padding: 2px 12px 8px;
  }

  .last {
    grid-column: 1 / -1;
    margin-left: -8px;
  }
</style>
