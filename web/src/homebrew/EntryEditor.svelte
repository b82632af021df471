<!-- @component An entry's form, beside the card that it makes. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { reasonFor } from "../api/client";
  import * as api from "../api/prep/homebrew";
  import Article from "../compendium/Article.svelte";
  import { StoredValue } from "../browser/stored-value";
  import { attempt } from "../ui/notices.svelte";
  import Field from "./form/Field.svelte";
  import PowerFields from "./form/PowerFields.svelte";
  import { Form, loosely, setForm } from "./form/schema";
  import type { Table } from "./form/schema";
  import { packLink } from "./links";

  const PAUSE_MS = 120;

  interface Props {
    pack: api.Pack;
    section: api.PackSection;
    entryForm: api.EntryForm;
    /** The entry to change or, if the new one is `fresh`, to copy. */
    id: string;
    fresh: boolean;
    onchange: (pack: api.Pack) => void;
  }
  const given: Props = $props();
  const { pack, section, entryForm, id, fresh, onchange } = untrack(() => ({ ...given }));
  const { kind, noun } = section;
  const routes = api.pack(pack.id);
  const form = setForm(
    new Form(entryForm.json_schema, entryForm.sources, () => trial?.problem ?? ""),
  );
  const schema = form.of(kind);
  const source = [...section.entries, ...entryForm.sources[kind]!].find((each) => each.id === id);
  // A draft outlives the page. It remembers what it was made from, so that it never hides newer data.
  const kept = new StoredValue<{ base: string; table: Table }>(
    `homebrew ${pack.id} ${kind} ${fresh} ${id}`,
  );
  const base = JSON.stringify(source && !fresh ? opening() : null);
  let earlier = $state.raw(kept.value);

  let table = $state.raw<Table>(kept.value?.base === base ? kept.value.table : opening());
  let version = $state(0);
  let trial = $state.raw<api.Trial>();
  let card = $state.raw<api.Trial["article"]>();
  let saving = $state(false);
  const draft = $derived({ id: source && !fresh ? id : null, table });

  const named = $derived({ ...draft, table: { name: `Unnamed ${noun}`, ...table } });
  const asSteps = async () => (await routes.preview(kind, named)).effect;

  function opening() {
    if (!source) return entryForm.blank;
    // A copy must not answer to the other names of its original, or take its place in the rules.
    const keys = Object.entries(schema.properties ?? {});
    const own = ["aliases", ...keys.filter(([, key]) => key.hidden).map(([name]) => loosely(name))];
    const left = ["name", "origin", ...(fresh ? own : [])];
    const rest = Object.entries(source.table).filter(([key]) => !left.includes(loosely(key)));
    return { name: fresh ? `${source.name} copy` : source.name, ...Object.fromEntries(rest) };
  }

  function edit(changed: unknown) {
    table = changed as Table;
    kept.value = { base, table };
  }

  function settle(draft?: Table) {
    table = draft ?? opening();
    kept.value = draft && { base, table };
    earlier = undefined;
    version += 1;
  }

  function leave() {
    kept.value = undefined;
    location.replace(packLink(pack.id, kind));
  }

  async function save(event: SubmitEvent) {
    event.preventDefault();
    saving = true;
    await attempt(async () => {
      trial = await routes.preview(kind, draft);
      if (trial.problem) return;
      onchange(await routes.save(kind, draft));
      leave();
    });
    saving = false;
    document.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }

  $effect(() => {
    const asked = named;
    let current = true;
    const timer = setTimeout(async () => {
      const found = await routes.preview(kind, asked).catch((error) => ({
        article: null,
        problem: reasonFor(error),
        remarks: [],
        effect: null,
      }));
      if (current) [trial, card] = [found, found.article ?? card];
    }, PAUSE_MS);
    return () => ((current = false), clearTimeout(timer));
  });
</script>

<main>
  <form id="entry" class="stack" onsubmit={save}>
    <h2>{draft.id ? source?.name : `New ${noun}`}</h2>
    {#if earlier}
      {const outdated = $derived(earlier.base !== base)}
      <div class="draft row wrap" role="note">
        <span class="grow">
          {outdated
            ? `This ${noun} has changed since you left a draft of it. It is shown as it is now.`
            : "This is a draft that you have not saved."}
        </span>
        {#if outdated}
          <button type="button" class="button" onclick={() => settle(earlier!.table)}>
            Use the draft
          </button>
        {/if}
        <button
          type="button"
          class="button"
          onclick={() => settle(outdated && kept.value?.base === base ? table : undefined)}
        >
          Discard the draft
        </button>
      </div>
    {/if}
    {#key version}
      {#if schema.short_form?.length}
        <PowerFields {schema} {table} blank={entryForm.blank} {asSteps} onchange={edit} />
      {:else}
        <Field {schema} value={table} label="this {noun}" path="" onchange={edit} />
      {/if}
    {/key}
  </form>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (so that a keyboard can scroll it) -->
  <article tabindex="0" class={["stack", { stale: trial?.problem }]} aria-label="Preview">
    {#if card}
      <h2>{card.name}</h2>
      <Article article={card} rules={pack.rules} />
    {:else if trial}
      <p class="muted">Its card will show here once it can be used.</p>
    {/if}
  </article>
  <footer class="row">
    <p class={["grow", { problem: trial?.problem }]} role="status">
      {trial?.problem || trial?.remarks.join(" ")}
    </p>
    <button class="button quiet" onclick={leave}>Cancel</button>
    <button class="button primary" form="entry" disabled={saving}>Save</button>
  </footer>
</main>

<style>
  main {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 3fr) minmax(0, 2fr);
  }

  form,
  article {
    grid-auto-rows: max-content;
    padding: 18px min(24px, 3vw) 24px;
    overflow-y: auto;
  }

  article {
    border-left: 1px solid var(--line);
    background: var(--panel);
  }

  .draft {
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--raised);
    color: var(--info);

    span {
      flex-basis: 220px;
    }
  }

  .stale > :global(*) {
    filter: grayscale(1);
  }

  h2 {
    font-size: 21px;
  }

  footer {
    grid-column: 1 / -1;
    padding: 10px min(24px, 3vw);
    border-top: 1px solid var(--line);
    background: var(--panel);
    color: var(--info);
  }

  .problem {
    color: var(--bad);

    &::first-letter {
      text-transform: uppercase;
    }
  }

  @media (width < 900px) {
    main {
      display: block;
      overflow-y: auto;
    }

    article {
      border-top: 1px solid var(--line);
      border-left: 0;
    }

    footer {
      position: sticky;
      bottom: 0;
    }
  }
</style>
