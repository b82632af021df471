<script lang="ts">
  import type { Handout } from "../api/story/story";
  import { Picture } from "../api/pictures.svelte";
  import Dialog from "../ui/Dialog.svelte";

  const { handout, onclose }: { handout: Handout; onclose: () => void } = $props();
  const picture = new Picture(() => handout.picture);
  const width = $derived(
    Math.round(handout.picture ? innerWidth * 0.8 + 100 : innerWidth * 0.3 + 250),
  );
  let magnified = $state(false);
</script>

<Dialog title={handout.title} {width} {onclose}>
  {#if handout.text}<p class="text">{handout.text}</p>{/if}
  {#if picture.url}
    <div>
      <button
        aria-label="Magnify"
        aria-pressed={magnified}
        onclick={() => (magnified = !magnified)}
      >
        <img src={picture.url} alt={handout.title} />
      </button>
    </div>
    <p class="hint muted">Tap the picture to {magnified ? "see all of it" : "magnify it"}.</p>
  {:else if handout.picture}
    <p class="muted">{picture.problem ?? "Loading the picture…"}</p>
  {/if}
</Dialog>

<style>
  div {
    --room: calc(100dvh - 140px);
    max-height: var(--room);
    overflow: auto;
  }

  button,
  img {
    display: block;
    width: 100%;
  }

  button {
    outline: none;
    cursor: zoom-in;
  }

  img {
    max-height: var(--room);
    object-fit: contain;
  }

  [aria-pressed="true"] {
    width: 250%;
    cursor: zoom-out;

    img {
      max-height: none;
    }
  }

  .text {
    font-size: max(15px, 1.2vw);
    line-height: 1.5;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .hint {
    display: none;
    text-align: center;
  }

  @media (pointer: coarse) {
    div {
      --room: calc(100dvh - 172px);
    }

    .hint {
      display: block;
    }
  }
</style>
