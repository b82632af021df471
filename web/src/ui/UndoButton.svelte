<!-- @component The button to undo, or to redo. -->
<script lang="ts">
  import { Redo2, Undo2 } from "@lucide/svelte";

  const WAYS = {
    undo: { label: "Undo", keys: "Ctrl+Z", Picture: Undo2 },
    redo: { label: "Redo", keys: "Ctrl+Shift+Z", Picture: Redo2 },
  };
  type Way = keyof typeof WAYS;

  interface Props {
    way: Way;
    can: boolean;
    /** What it would take back, or bring back. */
    what?: string;
    quiet?: boolean;
    onclick: (way: Way) => void;
  }
  const { way, can, what, quiet = false, onclick }: Props = $props();
  const { label, keys, Picture } = $derived(WAYS[way]);
</script>

<button
  class={["button square", { quiet }]}
  title="{label} ({keys}){what ? `: ${what}` : ''}"
  aria-label={label}
  disabled={!can}
  data-repeats
  onclick={() => onclick(way)}
>
  <Picture />
</button>
