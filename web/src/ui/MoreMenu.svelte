<!-- @component The ⋮ button, and its list of buttons. Pressing any of them closes it. -->
<script lang="ts">
  import { EllipsisVertical } from "@lucide/svelte";
  import type { Snippet } from "svelte";
  import Popover from "./Popover.svelte";

  const { label, children }: { label: string; children: Snippet } = $props();

  function closing(node: HTMLElement) {
    const close = () => node.closest<HTMLElement>("[popover]")?.hidePopover();
    node.addEventListener("click", () => setTimeout(close));
  }
</script>

<Popover class="button quiet square" title="More" aria-label={label} placement="bottom-end">
  {#snippet button()}<EllipsisVertical />{/snippet}
  <div {@attach closing}>{@render children()}</div>
</Popover>

<style>
  div {
    display: grid;
    margin: -4px -6px;

    :global(.button) {
      justify-content: start;
      gap: 10px;
    }
  }
</style>
