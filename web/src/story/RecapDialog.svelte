<!-- @component The GM's recap of some evenings, to edit, copy and post. -->
<script lang="ts">
  import { Check, Copy, Send } from "@lucide/svelte";
  import { reasonFor } from "../api/client";
  import { makeRecap, shareRecap, type Recap, type RecapChoice } from "../api/story/recaps";
  import { freshId, StoredValue } from "../browser/stored-value";
  import { getScreen } from "../fight/screen.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { notices } from "../ui/notices.svelte";
  import Switch from "../ui/Switch.svelte";

  /** Its `id` goes with it when it is shared, so that it is posted once. */
  type Edited = { choice: RecapChoice; text: string; through: number; id: string };

  const { onclose }: { onclose: () => void } = $props();
  const { table, view } = getScreen();
  const draft = new StoredValue<Edited>(`${view.id} recap`);
  let made = $state.raw<Recap & { split: boolean; id: string }>();
  let discarded = $state.raw<Edited>();
  let problem = $state("");
  let copied = $state(false);
  let area: HTMLTextAreaElement;
  let latest = 0;

  const edited = $derived(draft.value);
  const choice = $derived({ first: made?.first, last: made?.last, split: made?.split });
  const text = $derived(edited?.text ?? made?.text ?? "");

  async function trying(request: () => Promise<unknown>) {
    [problem, copied] = ["", false];
    await request().catch((error) => (problem = reasonFor(error)));
  }

  const make = (choice: RecapChoice) =>
    trying(async () => {
      const asked = ++latest;
      const recap = await makeRecap(table, choice);
      if (asked === latest) made = { ...recap, split: !!choice.split, id: freshId() };
    });
  make(draft.value?.choice ?? {});

  function edit(text: string) {
    draft.value = { choice, through: made!.through, ...edited, text, id: freshId() };
    [discarded, copied] = [undefined, false];
  }

  /** Swaps the GM's words for the table's, or back again. */
  function swap() {
    [discarded, draft.value] = [edited, discarded];
    make(edited?.choice ?? choice);
  }

  const share = () =>
    trying(async () => {
      const { id, through } = edited ?? made!;
      await shareRecap(table, { id, text, through });
      if (draft.value?.id === id) draft.value = undefined;
      notices.current = { text: "The recap is in the story." };
      onclose();
    });

  function copy() {
    area.select();
    // `navigator.clipboard` is missing on a page served over plain HTTP.
    copied = document.execCommand("copy");
  }

  const dated = (began: string | null) =>
    began
      ? new Date(began).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })
      : "Earlier";
</script>

{#snippet evening(label: string, value: number, choose: (number: number) => RecapChoice)}
  <label class="stack grow">
    <span class="caption">{label}</span>
    <select
      {value}
      disabled={!!edited}
      onchange={({ currentTarget }) => make({ ...choice, ...choose(+currentTarget.value) })}
    >
      {#each made!.evenings as { began }, i}<option value={i + 1}>{dated(began)}</option>{/each}
    </select>
  </label>
{/snippet}

<Dialog title="Recap" {onclose}>
  {#if made}
    {const { first, last } = $derived(made)}
    <div class="row wrap">
      {@render evening("From the evening of", first, (n) => ({
        first: n,
        last: Math.max(n, last),
      }))}
      {@render evening("To the evening of", last, (n) => ({ first: Math.min(n, first), last: n }))}
    </div>
    {#if made.was_split && !edited}
      <Switch
        label="Add what only part of the party saw"
        on={made.split}
        onchange={(split) => make({ ...choice, split })}
      />
    {/if}
    {#if made.cut}<p class="muted">That is too much to read, so its beginning is left out.</p>{/if}
  {/if}
  <textarea
    aria-label="The recap"
    placeholder={made && "The log has no scene, fight, loot or level for these evenings."}
    readonly={!made}
    value={text}
    oninput={({ currentTarget }) => edit(currentTarget.value)}
    bind:this={area}></textarea>
  {#if problem}<p class="bad" role="alert">{problem}</p>{/if}
  <div class="row wrap">
    <div class="grow">
      {#if edited || discarded}
        <button class="button quiet" onclick={swap}>
          {edited ? "Start again" : "Bring back my words"}
        </button>
      {/if}
    </div>
    <button class="button" disabled={!text.trim()} onclick={copy}>
      {#if copied}<Check /> Copied{:else}<Copy /> Copy{/if}
    </button>
    <button class="button primary" disabled={!text.trim()} onclick={share}><Send /> Share</button>
  </div>
</Dialog>

<style>
  label {
    flex-basis: 160px;
    gap: 4px;
  }

  textarea {
    flex: none;
    height: 44dvh;
    padding: 8px 10px;
    line-height: 1.5;
    resize: none;
  }

  .bad {
    color: var(--bad);
  }
</style>
