<!-- @component Narration, one piece after another, each for as long as it takes to read. -->
<script lang="ts">
  import Portrait from "../creature/Portrait.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import PostWords from "../posts/PostWords.svelte";
  import type { News } from "./news.svelte";
  import Pages from "./Pages.svelte";

  /** With nothing to follow it and no fight under it, it stays for whoever has looked up late. */
  const LINGER_MS = 10_000;

  const { news }: { news: News } = $props();
  const screen = getScreen();
  const { exploring } = $derived(screen);
  const [caption, next] = $derived(news.captions);
  const followed = $derived(!!next);
  const key = $derived(caption?.key);
  let read = $state<string>();

  $effect(() => {
    if (!key || read !== key) return;
    const timer = setTimeout(() => news.putAway(read!), exploring && !followed ? LINGER_MS : 0);
    return () => clearTimeout(timer);
  });
</script>

<div class="captions" aria-live="polite">
  {#if caption}
    {const { entries, post } = $derived(caption)}
    {const speaker = $derived(post?.speaker)}
    {#key key}
      <figure aria-label="Narration">
        {#if speaker?.portrait}<Portrait
            portrait={speaker.portrait}
            name={speaker.name}
            size={88}
          />{/if}
        <div class="grow">
          {#if speaker && post?.voice !== "emote"}<p class="name clip">{speaker.name}</p>{/if}
          <Pages onread={() => (read = key)}>
            {#each entries ?? [] as { number, text } (number)}<p class="told">{text}</p>{/each}
            {#if post}<PostWords
                {post}
                lead={post.voice === "emote" ? speaker?.name : undefined}
              />{/if}
          </Pages>
        </div>
      </figure>
    {/key}
  {/if}
</div>

<style>
  .captions {
    position: relative;
    grid-area: captions;
  }

  figure {
    --page-height: 8.4em;
    display: flex;
    align-items: start;
    gap: 18px;
    width: fit-content;
    min-width: 40%;
    max-width: 100%;
    margin: 10px auto;
    padding: 16px 26px;
    border-top: 2px solid var(--info);
    border-radius: 3px 3px 10px 10px;
    background: #0a111af2;
    box-shadow: 0 12px 48px #000;
    font-size: 23px;
    line-height: 1.4;
    animation: rise 400ms ease-out;
  }

  .name {
    color: var(--info);
    font: 600 17px/1.5 var(--display);
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }

  .told {
    overflow-wrap: anywhere;
    white-space: pre-line;

    + .told {
      margin-top: 0.5em;
    }
  }

  @keyframes rise {
    from {
      translate: 0 16px;
    }
  }
</style>
