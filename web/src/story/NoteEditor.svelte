<script lang="ts" module>
  /** A note being written. Once it is sent it has a `request`, which a reload sends again. */
  export interface Writing {
    note: string;
    base: string;
    text: string;
    secret: boolean;
    request?: string;
  }
</script>

<script lang="ts">
  import { untrack } from "svelte";
  import { reasonFor, Refusal } from "../api/client";
  import { storyRoutes, notesAt } from "../api/story/story";
  import { getScreen } from "../fight/screen.svelte";
  import { freshId, type StoredValue } from "../browser/stored-value";
  import { notices } from "../ui/notices.svelte";
  import Switch from "../ui/Switch.svelte";

  const LONGEST = 20_000;

  const props: { draft: StoredValue<Writing> } = $props();
  const draft = untrack(() => props.draft);
  const screen = getScreen();
  const gm = screen.role === "gm";
  const writing = $derived(draft.value);
  const saved = $derived(notesAt(screen.table).find(({ id }) => id === writing?.note));
  let refusal = $state("");

  const change = (part: Partial<Writing>) => (draft.value = { ...draft.value!, ...part });

  async function save() {
    refusal = "";
    const { note, base, text, secret, request } = change({
      request: writing?.request ?? freshId(),
    });
    try {
      await storyRoutes(screen.table).write(note, {
        id: request,
        base,
        text,
        ...(gm && { secret }),
      });
      if (draft.value?.request === request) draft.value = undefined;
    } catch (error) {
      if (!(error instanceof Refusal)) return;
      refusal = reasonFor(error);
      change({ request: undefined });
    }
  }
  if (draft.value?.request) queueMicrotask(save);

  function discard() {
    const was = draft.value!;
    draft.value = undefined;
    if (was.text === was.base) return;
    const undo = () => ([draft.value, notices.current] = [was, undefined]);
    notices.current = { text: "Your changes are thrown away.", undo };
  }
</script>

{#if writing}
  {const { base, text, secret, request } = $derived(writing)}
  <div class="editor">
    <textarea
      aria-label="The note"
      placeholder="The first line is its title."
      maxlength={LONGEST}
      readonly={!!request}
      value={text}
      oninput={({ currentTarget }) => change({ text: currentTarget.value })}
      {@attach (node) => node.focus()}></textarea>
    {#if refusal}
      <p class="bad" role="alert">{refusal}</p>
    {:else if saved && saved.text !== base && !request}
      <p class="muted" role="status">{saved.by} has written here meanwhile. Saving keeps both.</p>
    {/if}
    <div class="row">
      {#if gm}<Switch label="GM only" on={secret} onchange={(secret) => change({ secret })} />{/if}
      <span class="grow"></span>
      <button class="button quiet" disabled={!!request} onclick={discard}>Cancel</button>
      <button class="button primary" disabled={!!request} onclick={save}>
        {request ? "Saving…" : "Save"}
      </button>
    </div>
  </div>
{/if}

<style>
  .editor {
    display: flex;
    flex-direction: column;
    gap: 8px;
    height: 100%;
    padding: 12px;
  }

  textarea {
    flex: 1;
    min-height: 80px;
    padding: 8px 10px;
    resize: none;
  }

  p {
    font-size: 12px;
  }

  .bad {
    color: var(--bad);
  }
</style>
