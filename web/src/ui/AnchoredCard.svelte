<!-- @component A small panel beside something that was pressed. A press elsewhere shuts it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { keepBeside } from "./floating";
  import "./popovers";

  interface Props {
    label: string;
    anchor: Element;
    onclose: () => void;
    children: Snippet;
  }
  const { label, anchor, onclose, children }: Props = $props();

  function show(node: HTMLElement) {
    node.showPopover();
    node.focus({ preventScroll: true });
  }

  // The press that shuts it must not also send someone walking across the map.
  function onclickcapture(event: MouseEvent) {
    const target = event.target as Element;
    if (target.closest("[data-card]")) return;
    if (target.closest("[data-walks]")) event.stopPropagation();
    onclose();
  }

  function onkeydown({ key }: KeyboardEvent) {
    if (key !== "Escape") return;
    (anchor as HTMLElement).focus();
    onclose();
  }
</script>

<svelte:window {onclickcapture} {onkeydown} />

<div
  popover="manual"
  role="dialog"
  tabindex="-1"
  aria-label={label}
  data-card
  {@attach show}
  {@attach (node) => keepBeside(anchor, node, "top")}
>
  <div class="stack">{@render children()}</div>
</div>

<style>
  [popover] {
    width: 290px;
    max-height: calc(100dvh - 16px);
    outline: none;
    font-size: 12px;
  }
</style>
