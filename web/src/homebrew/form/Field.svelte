<!-- @component One value of an entry, drawn as its schema says. -->
<script lang="ts">
  import Switch from "../../ui/Switch.svelte";
  import UnionField from "./UnionField.svelte";
  import TableField from "./TableField.svelte";
  import ScalarField from "./ScalarField.svelte";
  import TableListField from "./TableListField.svelte";
  import NamedValuesField from "./NamedValuesField.svelte";
  import { getForm } from "./schema";
  import type { Part } from "./schema";
  import TupleField from "./TupleField.svelte";
  import WordListField from "./WordListField.svelte";

  const PARTS = {
    either: UnionField,
    table: TableField,
    named: NamedValuesField,
    series: TupleField,
    words: WordListField,
    list: TableListField,
    line: ScalarField,
  };

  const given: Part = $props();
  const form = getForm();
  const schema = $derived(form.resolve(given.schema));
  const shape = $derived(form.shape(schema, given.value));
</script>

{#if shape === "flag"}
  <Switch
    label={given.label}
    on={Boolean(given.value ?? schema.default)}
    onchange={given.onchange}
  />
{:else}
  {const Shown = $derived(PARTS[shape])}
  <Shown {...given} {schema} blanks={given.blanks || schema.blanks} />
{/if}
