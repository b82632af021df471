<!-- @component The two things that can be pressed. They hide until a pointer or a key is used. -->
<script lang="ts">
  import { Expand } from "@lucide/svelte";
  import SoundMenu from "../sound/SoundMenu.svelte";

  const SHOWN_MS = 10_000;

  let fullscreenElement = $state<Element | null>(null);
  let stirs = $state(0);
  let idle = $state(false);
  const stir = () => stirs++;

  $effect(() => {
    void stirs;
    idle = false;
    const timer = setTimeout(() => (idle = true), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:document bind:fullscreenElement />
<svelte:window onpointermove={stir} onpointerdowncapture={stir} onkeydown={stir} />

<div class={["row", { idle }]}>
  <SoundMenu />
  {#if document.fullscreenEnabled && !fullscreenElement}
    <button class="button quiet" onclick={() => document.documentElement.requestFullscreen()}>
      <Expand /> Fill the screen
    </button>
  {/if}
</div>

<style>
  div {
    --control: 40px;
    position: absolute;
    right: 0;
    bottom: 0;
    gap: 0;
    border-top-left-radius: var(--radius);
    background: var(--raised);
    transition: opacity 400ms;
  }

  .idle {
    opacity: 0;
  }

  :global(main):has(> .idle) {
    cursor: none;
  }
</style>
