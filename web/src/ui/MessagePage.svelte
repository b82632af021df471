<!-- @component A page with one thing to say. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Logo from "./Logo.svelte";

  const { title, children }: { title: string; children?: Snippet } = $props();
</script>

<main>
  <Logo size={56} />
  <h1>{title}</h1>
  {@render children?.()}
</main>

<style>
  main {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 16px;
    max-width: 480px;
    min-height: 90dvh;
    margin: auto;
    padding: 24px;
    font-size: 14px;
    text-align: center;
  }
</style>
