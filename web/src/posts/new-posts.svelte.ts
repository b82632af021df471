import type { Post } from "../api/story/posting";
import type { Table } from "../api/table.svelte";

type Hear = (post: Post) => void;

/** Calls back with each post that is made, or edited, from now on. Call it as a component is set up. */
export function followPosts(table: Table, made: Hear, edited?: Hear) {
  // The first message is of what came before. A later one may repeat posts, after a lost signal.
  const idsSoFar = () => new Set(table.story.posts.map(({ id }) => id));
  let known = table.topics.posts ? idsSoFar() : undefined;
  $effect(() =>
    table.on<{ items: { post: Post }[] }>("posts", ({ items }) => {
      known ??= idsSoFar();
      for (const { post } of items) {
        if (known.has(post.id) || post.edits) edited?.(post);
        else made(post);
        known.add(post.id);
      }
    }),
  );
}
