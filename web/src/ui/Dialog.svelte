<!-- @component A modal dialog that is open for as long as it is on the page. -->
<script lang="ts">
  import { X } from "@lucide/svelte";
  import type { Snippet } from "svelte";
  import { DOUBLE_CLICK_MS } from "../browser/presses";

  interface Props {
    title: string;
    width?: number;
    onclose: () => void;
    children: Snippet;
  }
  const { title, width = 640, onclose, children }: Props = $props();

  // The second half of the double click that opened it must not close it from the backdrop.
  function open(node: HTMLDialogElement) {
    node.showModal();
    const timer = setTimeout(() => node.setAttribute("closedby", "any"), DOUBLE_CLICK_MS);
    return () => clearTimeout(timer);
  }
</script>

<dialog aria-label={title} style:width="{width}px" {onclose} {@attach open}>
  <h2>{title}</h2>
  <div class="stack">{@render children()}</div>
  <form method="dialog">
    <button class="button quiet square" aria-label="Close"><X /></button>
  </form>
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 16px);
    max-height: calc(100dvh - 48px);
    padding: 0;
    border: 1px solid var(--line-strong);
    border-radius: 8px;
    background: var(--panel);
    box-shadow: var(--shadow);
    color: inherit;

    &[open] {
      display: flex;
      flex-direction: column;
    }

    &::backdrop {
      background: #03060acc;
    }
  }

  h2 {
    padding: 16px 56px 16px 18px;
    border-bottom: 1px solid var(--line);
    font-size: 17px;
  }

  div {
    gap: 12px;
    padding: 16px 18px 18px;
    overflow-y: auto;
  }

  form {
    position: absolute;
    top: calc(26px - var(--control) / 2);
    right: 10px;
  }
</style>
