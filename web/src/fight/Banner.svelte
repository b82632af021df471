<!-- @component A strip across the top of the stage. -->
<script lang="ts">
  import type { LucideIcon } from "@lucide/svelte";
  import type { Snippet } from "svelte";

  interface Props {
    Picture: LucideIcon;
    title: string;
    about?: string;
    corner?: Snippet;
    children?: Snippet;
  }
  const { Picture, title, about, corner, children }: Props = $props();
</script>

<section aria-label={title}>
  <div class="words row">
    <Picture size={22} color="var(--info)" />
    <div class="grow" role="status">
      <h2>{title}</h2>
      {#if about}<p class="muted">{about}</p>{/if}
    </div>
  </div>
  <div class="rest row wrap">{@render children?.()}</div>
  <div class="corner">{@render corner?.()}</div>
</section>

<style>
  section {
    display: grid;
    grid-template: "words rest corner" auto / fit-content(45%) minmax(0, 1fr) auto;
    align-items: center;
    gap: 6px 16px;
    padding: 8px 8px 8px 14px;
    border-bottom: 1px solid var(--line-strong);
    background: linear-gradient(90deg, #16304a, var(--panel));

    @media (width < 900px) {
      grid-template: "words corner" auto "rest rest" auto / minmax(0, 1fr) auto;
    }
  }

  .words {
    grid-area: words;
    gap: 12px;
  }

  .rest {
    grid-area: rest;
    justify-content: end;
    gap: 6px;
  }

  .corner {
    display: flex;
    grid-area: corner;
  }

  h2 {
    font-size: 15px;
  }
</style>
