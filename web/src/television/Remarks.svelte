<!-- @component The beginning of what people have just posted. -->
<script lang="ts">
  import type { Post } from "../api/story/posting";
  import PostWords from "../posts/PostWords.svelte";

  const { posts }: { posts: Post[] } = $props();
</script>

<div class="stack" role="log" aria-label="Chat">
  {#each posts as post (post.id)}
    <article>
      <p class="name clip">{post.speaker?.name ?? post.by}</p>
      <div class="words"><PostWords {post} /></div>
    </article>
  {/each}
</div>

<style>
  .stack {
    position: absolute;
    top: 0;
    right: 10px;
    width: 340px;
  }

  article {
    padding: 8px 14px;
    border: 1px solid var(--line-strong);
    border-radius: 10px;
    background: var(--raised);
    box-shadow: var(--shadow);
    font-size: 18px;
    line-height: 1.35;
  }

  .name {
    color: var(--info);
    font: 600 15px var(--display);
  }

  .words {
    max-height: 5.4em;
    overflow: clip;
    mask: linear-gradient(#000 4.2em, #0000 5.6em);
  }
</style>
