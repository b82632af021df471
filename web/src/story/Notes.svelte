<script lang="ts">
  import { Pencil, Plus, Trash } from "@lucide/svelte";
  import { storyRoutes, notesAt, type Note } from "../api/story/story";
  import { key } from "../api/key.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import { freshId, StoredValue } from "../browser/stored-value";
  import { attempt, notices } from "../ui/notices.svelte";
  import NoteEditor, { type Writing } from "./NoteEditor.svelte";

  const { table, view } = getScreen();
  const api = storyRoutes(table);
  const draft = new StoredValue<Writing>(`${view.id} ${key.seat?.id ?? "gm"} note`);

  function edit({ id, text, secret }: Omit<Note, "by">) {
    draft.value = { note: id, base: text, text, secret };
  }

  async function remove({ id, text, secret }: Note) {
    if (!(await attempt(() => api.write(id, { base: text, text: "" })))) return;
    const undo = () => attempt(() => api.write(id, { base: "", text, secret }));
    notices.current = { text: "The note is deleted.", undo };
  }
</script>

{#if draft.value}
  <NoteEditor {draft} />
{:else}
  <div class="stack">
    <button class="button" onclick={() => edit({ id: freshId(), text: "", secret: false })}>
      <Plus /> New note
    </button>
    {#each notesAt(table).toReversed() as note (note.id)}
      {const [title, ...lines] = $derived(note.text.trim().split("\n"))}
      <article aria-label={title}>
        <h3><bdi>{title}</bdi></h3>
        {#if lines.length}<p>{lines.join("\n").trim()}</p>{/if}
        <footer class="row">
          {#if note.secret}<span class="tag">GM only</span>{/if}
          <span class="grow clip muted">{note.by} wrote last</span>
          <button class="button quiet square" aria-label="Delete" onclick={() => remove(note)}>
            <Trash size={14} />
          </button>
          <button class="button quiet" onclick={() => edit(note)}><Pencil size={14} /> Edit</button>
        </footer>
      </article>
    {:else}
      <p class="muted">
        Keep names, clues and plans here. Everyone can write, even in one note at once.
      </p>
    {/each}
  </div>
{/if}

<style>
  div {
    padding: 12px;
  }

  article {
    padding: 10px 2px 2px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
  }

  h3 {
    padding-right: 10px;
    font-size: 14px;
  }

  article p {
    padding: 4px 10px 0 0;
    white-space: pre-wrap;
  }

  footer {
    gap: 0;
    font-size: 11px;
  }

  .tag {
    margin-right: 8px;
    border-color: var(--rare);
    color: var(--rare);
  }
</style>
