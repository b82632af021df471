<!-- @component Values under names of their own, such as a species' traits. -->
<script lang="ts">
  import AddChoice from "./AddChoice.svelte";
  import Field from "./Field.svelte";
  import RemoveButton from "./RemoveButton.svelte";
  import { getForm, isTable, titled, withKey } from "./schema";
  import type { Part, Schema, Table } from "./schema";

  const { schema, value, label, path, blanks, onchange }: Part = $props();
  const form = getForm();
  const table = $derived((value ?? {}) as Table);
  const member = $derived<Schema>(
    isTable(schema.additionalProperties) ? schema.additionalProperties : {},
  );
  const names = $derived(form.choices(schema.propertyNames ?? {}));

  const set = (key: string, value: unknown) => onchange(withKey(table, key, value));
  const add = (name: string) => {
    const key = name.toLowerCase().replace(/^\$/, "").replace(/\s+/g, "-");
    set(key, table[key] ?? form.starter(member));
  };
</script>

<div class="stack">
  {#each Object.entries(table) as [key, each] (key)}
    <div class={["member", { boxed: isTable(each) }]}>
      <strong>{titled(key)}</strong>
      <div class="value" role="group" aria-label="{label}: {titled(key)}">
        <Field
          schema={member}
          value={each === "" ? undefined : each}
          label={titled(key)}
          path="{path}.{key}"
          {blanks}
          onchange={(changed) => set(key, changed ?? "")}
        />
      </div>
      <RemoveButton label={titled(key)} onclick={() => set(key, undefined)} />
    </div>
  {/each}
  <div>
    <AddChoice
      {label}
      choices={names.filter(({ value }) => !(value in table))}
      free={!names.length}
      prompt={names.length ? "Add…" : "Add by name…"}
      onadd={add}
    />
  </div>
</div>

<style>
  .member {
    display: grid;
    grid-template: "name value remove" / minmax(64px, 104px) minmax(0, 1fr) auto;
    gap: 0 6px;
  }

  .boxed {
    grid-template: "name remove" "value value" / minmax(0, 1fr) auto;
    padding: 2px 8px 10px 10px;
    border-left: 2px solid var(--line-strong);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: #ffffff08;
  }

  strong {
    grid-area: name;
    font: 600 13px/var(--control) var(--display);
  }

  .value {
    grid-area: value;

    > :global(input) {
      max-width: 240px;
    }
  }
</style>
