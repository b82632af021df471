<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    class: string;
    accept: string;
    onpick: (file: File) => Promise<unknown>;
    children: Snippet;
  }
  const { class: look, accept, onpick, children }: Props = $props();
  let input: HTMLInputElement;

  // A phone greys out files whose ending it does not know, such as .toml.
  const isPicture = (kind: string) => /^(image\/|\.(png|jpe?g|webp)$)/.test(kind);
  const filters = $derived(!navigator.maxTouchPoints || accept.split(",").every(isPicture));

  async function open() {
    const file = input.files?.[0];
    if (file) await onpick(file);
    // So that the same file can be picked again once it is mended.
    if (input) input.value = "";
  }
</script>

<button type="button" class={look} onclick={() => input.click()}>{@render children()}</button>
<input type="file" accept={filters ? accept : undefined} hidden bind:this={input} onchange={open} />
