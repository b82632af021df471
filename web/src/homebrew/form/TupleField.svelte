<!-- @component A fixed number of values: a short and a long range, or one for each level. -->
<script lang="ts">
  import Field from "./Field.svelte";
  import type { Part, Schema } from "./schema";

  const { schema, value, label, path, blanks, onchange }: Part = $props();
  const members = $derived<Schema[]>(
    schema.prefixItems ?? Array(schema.maxItems).fill(schema.items),
  );
  const usual = $derived((schema.default ?? []) as unknown[]);
  const values = $derived(members.map((_, place) => (value as unknown[])?.[place] ?? ""));

  function change(place: number, member: unknown) {
    const all = values.with(place, member ?? "");
    onchange(all.some((each) => each !== "") ? all : undefined);
  }
</script>

<div class={{ rich: members.some(({ anyOf }) => anyOf) }}>
  {#each members as member, place}
    <Field
      schema={{ ...member, default: usual[place] }}
      value={values[place] === "" ? undefined : values[place]}
      label="{label} {place + 1}"
      path="{path}.{place}"
      {blanks}
      onchange={(member) => change(place, member)}
    />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(54px, 1fr));
    gap: 6px;
  }

  .rich {
    grid-template-columns: minmax(0, 1fr);
  }
</style>
