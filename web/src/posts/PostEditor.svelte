<!-- @component Changes the words of one's own post. It never saves over an edit that it has not shown. -->
<script lang="ts" module>
  /** An edit in progress, with the post's count of edits as it began. */
  export interface Editing {
    text: string;
    edits: number;
  }
</script>

<script lang="ts">
  import { reasonFor } from "../api/client";
  import { editPost, type Post } from "../api/story/posting";
  import type { StoredValue } from "../browser/stored-value";
  import { getScreen } from "../fight/screen.svelte";
  import { tooLong } from "./length";
  import PostWords from "./PostWords.svelte";
  import WritingField from "./WritingField.svelte";

  const { post, draft }: { post: Post; draft: StoredValue<Editing> } = $props();
  const { table, view } = getScreen();
  const { text, edits } = $derived(draft.value ?? post);
  let saving = $state(false);
  let refusal = $state("");
  let field: WritingField;
  const overtaken = $derived(post.edits !== edits && !saving);

  export const focus = () => field.focus();

  async function save(edits: number) {
    if (saving || (refusal = tooLong(text))) return;
    // This may be closed, and its props gone, before the answer comes.
    const [kept, id, edit] = [draft, post.id, { text, edits }];
    saving = true;
    try {
      await table.persist((once, signal) => editPost(view.id, id, { id: once, ...edit }, signal));
      kept.value = undefined;
    } catch (error) {
      refusal = reasonFor(error);
    } finally {
      saving = false;
    }
  }
</script>

{#if overtaken}<PostWords {post} />{/if}
<div class="stack">
  {#if overtaken}
    <p role="alert">This post was edited on another screen, and now reads as above.</p>
  {:else if refusal}
    <p role="alert">{refusal}</p>
  {/if}
  <WritingField
    aria-label="Your post"
    readonly={saving}
    bind:this={field}
    bind:value={() => text, (text) => ((draft.value = { text, edits }), (refusal = ""))}
    onsend={() => overtaken || save(edits)}
  />
  <div class="row">
    <button class="button quiet" disabled={saving} onclick={() => (draft.value = undefined)}>
      Cancel
    </button>
    {#if overtaken}
      <button
        class="button primary"
        onclick={() => ((draft.value = { text, edits: post.edits }), save(post.edits))}
      >
        Replace it
      </button>
    {:else}
      <button class="button primary" disabled={saving} onclick={() => save(edits)}>
        {saving ? "Saving" : "Save"}
      </button>
    {/if}
  </div>
</div>

<style>
  .stack {
    gap: 6px;
    margin-top: 4px;
    color: var(--text);
    font: 13px var(--body);
  }

  .row {
    justify-content: end;
  }

  p {
    color: var(--bad);
    font-size: 12px;
  }
</style>
