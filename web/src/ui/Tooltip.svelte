<!-- @component Words that float beside something, and never get in the pointer's way. -->
<script lang="ts">
  import type { Placement } from "@floating-ui/dom";
  import type { Snippet } from "svelte";
  import { keepBeside } from "./floating";
  import "./popovers";

  interface Props {
    anchor: Element;
    placement?: Placement;
    children: Snippet;
  }
  const { anchor, placement = "top", children }: Props = $props();
</script>

<div
  popover="manual"
  role="tooltip"
  {@attach (node) => node.showPopover()}
  {@attach (node) => keepBeside(anchor, node, placement)}
>
  {@render children()}
</div>

<style>
  div {
    width: max-content;
    max-width: min(290px, 100vw - 16px);
    padding: 7px 10px;
    font-size: 12px;
    pointer-events: none;
  }
</style>
