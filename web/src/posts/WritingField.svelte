<!-- @component A field that grows with its text, and counts it near a post's limit. -->
<script lang="ts">
  import type { HTMLTextareaAttributes } from "svelte/elements";
  import { MediaQuery } from "svelte/reactivity";
  import { grouped, lengthOf, LONGEST_POST } from "./length";

  const COUNTED_FROM = 0.9 * LONGEST_POST;

  interface Props extends HTMLTextareaAttributes {
    value: string;
    /** Whether it holds one line, so that Enter sends it even on a phone. */
    oneLine?: boolean;
    onsend: () => void;
  }
  let { value = $bindable(), oneLine = false, onsend, onkeydown, ...attributes }: Props = $props();

  // A phone's keyboard has no Shift+Enter.
  const touch = new MediaQuery("pointer: coarse");
  const enterSends = $derived(oneLine || !touch.current);
  const length = $derived(lengthOf(value));
  let field: HTMLTextAreaElement;

  export const focus = () => field.focus();

  /** Puts signs around what is selected, and leaves the caret between them. */
  export function insert(before: string, after: string) {
    const { selectionStart: start, selectionEnd: end } = field;
    field.setRangeText(before + value.slice(start, end) + after);
    field.setSelectionRange(end + before.length, end + before.length);
    value = field.value;
  }

  function pressed(event: Parameters<NonNullable<typeof onkeydown>>[0]) {
    // Safari tells of the Enter that ends a composed word only by this code.
    if (event.isComposing || event.keyCode === 229) return;
    onkeydown?.(event);
    if (event.key !== "Enter" || (event.shiftKey && !oneLine)) return;
    if (!(enterSends || event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    onsend();
  }
</script>

<div class="grow">
  <!-- An unseen copy of the text gives the field its height. -->
  <div class="sized" data-text="{value} ">
    <textarea
      rows="1"
      dir="auto"
      enterkeyhint={enterSends ? "send" : "enter"}
      {...attributes}
      bind:this={field}
      bind:value
      onkeydown={pressed}></textarea>
  </div>
  {#if length >= COUNTED_FROM}
    <p class={["figure", { over: length > LONGEST_POST }]}>
      {grouped(length)} / {grouped(LONGEST_POST)}
    </p>
  {/if}
</div>

<style>
  .sized {
    position: relative;

    &::after {
      display: block;
      max-height: 26dvh;
      overflow: hidden;
      border: 1px solid;
      white-space: pre-wrap;
      visibility: hidden;
      content: attr(data-text);

      @media (pointer: coarse) {
        font-size: 16px;
      }
    }
  }

  textarea,
  .sized::after {
    box-sizing: border-box;
    padding: calc(var(--control) / 2 - 11px) 8px;
    line-height: 20px;
  }

  textarea {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    resize: none;

    &:placeholder-shown {
      overflow: hidden;
      white-space: nowrap;
    }
  }

  p {
    color: var(--muted);
    font-size: 11px;
    text-align: right;
  }

  .over {
    color: var(--bad);
  }
</style>
