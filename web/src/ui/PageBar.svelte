<!-- @component The top of a page that is reached from the home page. -->
<script lang="ts">
  import { House } from "@lucide/svelte";
  import type { Snippet } from "svelte";

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<svelte:head><title>{title} · Omnitable</title></svelte:head>

<header class="page-bar row">
  <a class="button quiet square" href="#home" title="Home" aria-label="Home"><House size={18} /></a>
  <h1 class="grow">{title}</h1>
  {@render children()}
</header>

<style>
  h1 {
    min-width: max-content;
    font-size: 17px;
  }
</style>
