<!-- @component A table's keys. Those that are seldom wanted wait in a list until they are. -->
<script lang="ts">
  import { SvelteSet } from "svelte/reactivity";
  import AddChoice from "./AddChoice.svelte";
  import Field from "./Field.svelte";
  import RemoveButton from "./RemoveButton.svelte";
  import { getForm, loosely, withKey } from "./schema";
  import type { Part, Schema, Table } from "./schema";

  const FEW = 8;
  const LETTERS_IN_A_COLUMN = 16;
  const LEADING = ["name", "about", "template", "character", "weapons", "powers"];
  const BRIEF = ["line", "series", "flag", "either", "words"];
  const ORDER = [...BRIEF, "table", "list", "named"];

  const { schema, value, label, path, blanks, onchange }: Part = $props();
  const form = getForm();
  const opened = new SvelteSet<string>();
  const table = $derived((value ?? {}) as Table);
  // Such a sheet has no defaults: it gives only the keys in which it differs.
  const based = $derived(!path && Boolean(table.template || table.character));
  const plain = (each: Schema) => form.shape(form.resolve(each), undefined) === "line";
  const small = ({ properties = {} }: Schema) =>
    Object.keys(properties).length <= FEW && Object.values(properties).every(plain);

  function describe([name, unresolved]: [string, Schema]) {
    const key = Object.keys(table).find((each) => loosely(each) === loosely(name)) ?? name;
    const own = { ...form.resolve(unresolved), ...(based ? { default: undefined } : {}) };
    const shape = form.shape(own, undefined);
    const required = schema.required?.includes(name);
    const brief = BRIEF.includes(shape) || (shape === "table" && small(own));
    const usual = based ? ["name", "about"].includes(name) : brief && !own.seldom;
    const kept = required || own.usual || (path ? small(schema) : usual);
    const leading = LEADING.includes(name);
    const narrow = !leading && (shape === "line" || shape === "flag" || own.maxItems === 2);
    // A step is known by its first key, so that is also the first to be read.
    const marks = path && narrow && name === schema.required?.[0];
    const place = leading
      ? LEADING.indexOf(name) - LEADING.length - 1
      : marks
        ? -1
        : ORDER.indexOf(narrow && shape !== "flag" ? "line" : shape);
    const wide =
      own.enum && form.choices(own).some(({ label }) => label.length > LETTERS_IN_A_COLUMN);
    const shown = kept || key in table || opened.has(name);
    return {
      name,
      key,
      own,
      title: own.title ?? name,
      shape,
      required,
      kept,
      narrow,
      wide,
      place,
      shown,
    };
  }

  const keys = $derived(
    Object.entries(schema.properties ?? {})
      .filter(([name]) => name !== "origin")
      .map(describe),
  );
  const offered = $derived(keys.filter(({ own }) => !own.hidden));
  const shown = $derived(
    offered.filter((each) => each.shown).toSorted((a, b) => a.place - b.place),
  );
  const others = $derived(offered.filter((each) => !each.shown));
  // Under a list of steps, more fields would seem to be that list's. So they are offered above it.
  const lists = $derived(shown.filter(({ shape }) => path && shape === "list"));
  const strays = $derived(
    Object.keys(table).filter(
      (key) => loosely(key) !== "origin" && !keys.some((each) => each.key === key),
    ),
  );

  const set = (key: string, value: unknown) => onchange(withKey(table, key, value));
</script>

{#snippet fields(some: typeof keys)}
  {#each some as { name, key, own, title, shape, required, kept, narrow, wide } (name)}
    {const here = $derived(path ? `${path}.${name}` : name)}
    <div class={["key", shape, { narrow, wide }]}>
      {#if shape !== "flag"}
        <div class="title row">
          <span class="clip" title={own.description}>{title}</span>
          {#if !kept && !narrow}
            <RemoveButton
              label={title}
              onclick={() => (opened.delete(name), set(key, undefined))}
            />
          {/if}
        </div>
      {/if}
      {#if shape === "list" && own.description}<p>{own.description}</p>{/if}
      <Field
        schema={own}
        value={table[key]}
        label={title}
        path={here}
        {required}
        {blanks}
        onchange={(changed) => (opened.add(name), set(key, changed))}
      />
      {#if form.problemAt(here)}
        <p class="problem">{form.problemAt(here)}</p>
      {:else if shape !== "list" && own.description}
        <p>{own.description}</p>
      {/if}
    </div>
  {/each}
{/snippet}

<div class="keys">
  {@render fields(shown.filter((each) => !lists.includes(each)))}
  {#each strays as key (key)}
    <div class="row problem">
      “{key}” is not a key here.
      <RemoveButton label={key} onclick={() => set(key, undefined)} />
    </div>
  {/each}
  {#if others.length}
    <div class="more narrow">
      <AddChoice
        {label}
        prompt="More fields…"
        choices={others.map(({ name, title }) => ({ value: name, label: title }))}
        onadd={(name) => opened.add(name)}
      />
    </div>
  {/if}
  {@render fields(lists)}
</div>

<style>
  .keys {
    container-type: inline-size;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(130px, 100%), 1fr));
    align-items: start;
    gap: 12px 10px;

    > :not(.narrow) {
      grid-column: 1 / -1;
    }
  }

  .key {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
  }

  @container (width >= 270px) {
    .narrow.wide {
      grid-column: span 2;
    }
  }

  .flag,
  .narrow + .more {
    padding-top: 21px;
  }

  @media (width < 500px) {
    .flag,
    .narrow + .more {
      align-self: end;
      padding-top: 0;
    }
  }

  .title {
    gap: 0;
    height: 18px;
    color: var(--muted);
    font-size: 12px;
  }

  :is(.table, .list, .named) > .title {
    margin-block: 4px 2px;
    color: var(--text);
    font: 600 14px var(--display);
  }

  .table > :global(.keys) {
    padding: 2px 0 2px 10px;
    border-left: 2px solid var(--line);
  }

  p {
    color: var(--faint);
    font-size: 11.5px;
    line-height: 1.3;
  }

  .problem {
    color: var(--bad);
  }
</style>
