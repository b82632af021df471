<!-- @component A button, and the small panel that it opens. -->
<script lang="ts">
  import type { Placement } from "@floating-ui/dom";
  import type { Snippet } from "svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";
  import { keepBeside } from "./floating";
  import "./popovers";

  interface Props extends HTMLButtonAttributes {
    placement?: Placement;
    button: Snippet;
    children: Snippet;
  }
  const { placement = "bottom-start", button, children, ...attributes }: Props = $props();
  const id = $props.id();
  let anchor = $state<HTMLElement>();
  let open = $state(false);
</script>

<button popovertarget={id} bind:this={anchor} {...attributes}>{@render button()}</button>
<div
  {id}
  popover="auto"
  onbeforetoggle={({ newState }) => (open = newState === "open")}
  {@attach (node) => (open && anchor ? keepBeside(anchor, node, placement) : undefined)}
>
  {#if open}{@render children()}{/if}
</div>
