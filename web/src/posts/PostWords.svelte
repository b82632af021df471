<!-- @component A post's words, with its dice among them. A roll opens to its working. -->
<script lang="ts">
  import { Dices, Hand } from "@lucide/svelte";
  import type { InlineRoll, Post } from "../api/story/posting";
  import RollBreakdown from "../log/RollBreakdown.svelte";
  import { piecesOf, type Piece } from "./markdown";

  /** `lead` is put before the first word, as a name is before what it does. */
  const { post, lead }: { post: Post; lead?: string } = $props();

  const pieces = $derived.by(() => {
    const pieces = piecesOf(post);
    if (!lead) return pieces;
    const [first] = pieces;
    const name = [{ tag: "bdi", pieces: [lead] }, " "];
    if (typeof first === "object" && "tag" in first && first.tag === "p")
      first.pieces.unshift(...name);
    else pieces.unshift({ tag: "p", pieces: name });
    return pieces;
  });

  let opened = $state(-1);
  const shown = $derived(post.rolls[opened]);
</script>

{#snippet chip(roll: InlineRoll)}
  {const number = $derived(post.rolls.indexOf(roll))}
  <button
    class="figure"
    dir="ltr"
    aria-label="{roll.entry.text}{roll.by_hand ? ' Rolled by hand.' : ''}"
    aria-expanded={opened === number}
    onclick={() => (opened = opened === number ? -1 : number)}
  >
    {#if roll.by_hand}<Hand size="1em" />{:else}<Dices size="1em" />{/if}
    <span class="clip">{roll.notation} =</span>
    <b>{roll.total}</b>
  </button>
{/snippet}

{#snippet draw(pieces: Piece[])}
  {#each pieces as piece}
    {#if typeof piece === "string"}
      {piece}
    {:else if "roll" in piece}
      {@render chip(piece.roll)}
    {:else if piece.tag === "br" || piece.tag === "hr"}
      <svelte:element this={piece.tag} />
    {:else}
      <svelte:element this={piece.tag} {...piece.attributes}>
        {@render draw(piece.pieces)}
      </svelte:element>
    {/if}
  {/each}
{/snippet}

<div class="words" dir="auto">{@render draw(pieces)}</div>
{#if shown}
  <div class="working" {@attach (node) => node.scrollIntoView({ block: "nearest" })}>
    <p>{shown.entry.text}</p>
    <RollBreakdown steps={shown.entry.working} />
  </div>
{/if}

<style>
  .words {
    /* Stacked accents stay within their own post. */
    overflow: clip;
    overflow-clip-margin: 3px;
    overflow-wrap: anywhere;

    :global {
      :is(p, ul, ol, blockquote, pre, hr) {
        margin: 0;

        &:not(:first-child) {
          margin-top: 0.55em;
        }
      }

      :is(ul, ol) {
        padding-inline-start: 1.7em;
        list-style: revert;
      }

      blockquote {
        padding-inline-start: 0.7em;
        border-inline-start: 2px solid var(--line-strong);
        color: var(--muted);
      }

      :is(code, pre) {
        color: var(--muted);
        font:
          0.92em/1.45 ui-monospace,
          monospace;
        white-space: pre-wrap;
      }

      hr {
        border: 0;
        border-top: 1px dashed var(--line-strong);
      }

      a {
        color: var(--amber);
      }

      .heading {
        font-size: 1.1em;
        font-weight: 700;
      }

      bdi {
        font-weight: 600;
      }
    }
  }

  button {
    display: inline-flex;
    align-items: center;
    gap: 0.3em;
    max-width: 100%;
    padding: 0 0.45em;
    border: 1px solid var(--amber-line);
    border-radius: 99px;
    background: var(--amber-wash);
    color: var(--amber);
    font-size: 0.92em;
    font-style: normal;
    vertical-align: -0.1em;

    &:hover,
    &[aria-expanded="true"] {
      background: var(--amber-glow);
    }
  }

  b {
    flex: none;
    color: var(--text);
    font-size: 1.1em;
  }

  .working {
    margin-top: 6px;
    padding: 6px 10px 8px;
    border-radius: var(--radius);
    background: var(--raised);
    color: var(--text);
    font: 12px/2 var(--body);
  }
</style>
