<!-- @component What has just been narrated, over the stage for as long as it takes to read. -->
<script lang="ts">
  import { X } from "@lucide/svelte";
  import { untrack } from "svelte";
  import { getScreen } from "../fight/screen.svelte";
  import { followPosts } from "../posts/new-posts.svelte";
  import PostWords from "../posts/PostWords.svelte";

  const LEAST_TIME = 12_000;
  const TIME_A_LETTER = 90;

  /** With the stage folded away, there is nothing for it to lie over. */
  const { folded }: { folded: boolean } = $props();
  const screen = getScreen();
  let numbers = $state.raw<number[]>([]);
  const told = $derived(
    screen.view.log.filter(({ number, undone }) => numbers.includes(number) && !undone),
  );
  let postId = $state<string>();
  const post = $derived(screen.table.story.posts.find(({ id }) => id === postId));
  const letters = $derived(
    told.reduce((sum, { text }) => sum + text.length, post?.text.length ?? 0),
  );
  const putAway = () => ([numbers, postId] = [[], undefined]);

  followPosts(screen.table, ({ id, voice, aside, text, roll }) => {
    if (voice === "narrator" && text && !aside && !roll) [numbers, postId] = [[], id];
  });

  let toldIn = untrack(() => screen.view.scene);
  $effect(() => {
    const { scene } = screen.view;
    const fresh = screen.table.news.filter(({ kind }) => kind === "narration");
    if (fresh.length || scene !== toldIn)
      [numbers, postId] = [fresh.map(({ number }) => number), undefined];
    toldIn = scene;
  });

  $effect(() => {
    if (!numbers.length && !postId) return;
    const timer = setTimeout(putAway, Math.max(LEAST_TIME, letters * TIME_A_LETTER));
    return () => clearTimeout(timer);
  });
</script>

{#if told.length || post}
  <div class={["anchor", { folded }]}>
    <figure aria-label="Narration">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <blockquote tabindex="0">
        {#each told as { number, text } (number)}<p>{text}</p>{/each}
        {#if post}<div class="post"><PostWords {post} /></div>{/if}
      </blockquote>
      <button class="button quiet square" aria-label="Put it away" onclick={putAway}>
        <X size={16} />
      </button>
    </figure>
  </div>
{/if}

<style>
  .anchor {
    position: relative;
    z-index: 3;
    flex: none;
    height: 0;
    pointer-events: none;
  }

  figure {
    display: flex;
    align-items: start;
    gap: 4px;
    width: fit-content;
    max-width: min(100% - 16px, 44em);
    margin: 8px auto;
    padding: 6px 6px 6px 16px;
    border: 1px solid var(--line-strong);
    border-left: 3px solid var(--info);
    border-radius: var(--radius);
    background: #0d141df2;
    box-shadow: var(--shadow);
    font-size: 15px;
    pointer-events: auto;
  }

  blockquote {
    display: grid;
    gap: 0.5em;
    max-height: 28dvh;
    margin: 0;
    padding: 5px 0;
    overflow-y: auto;
    font-style: italic;
    line-height: 1.4;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .post {
    white-space: normal;
  }

  button {
    flex: none;
  }

  @media (width < 900px) and (orientation: portrait) {
    .folded {
      height: auto;
    }
  }
</style>
