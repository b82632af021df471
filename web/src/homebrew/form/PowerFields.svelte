<!-- @component A power's keys, with either its game's short form or its steps. -->
<script lang="ts">
  import { attempt } from "../../ui/notices.svelte";
  import Field from "./Field.svelte";
  import { parted } from "./schema";
  import type { Schema, Table } from "./schema";

  interface Props {
    schema: Schema;
    table: Table;
    blank: Table;
    /** What its short form comes to. */
    asSteps: () => Promise<Table | null>;
    onchange: (table: Table) => void;
  }
  const { schema, table, blank, asSteps, onchange }: Props = $props();
  const short = $derived(schema.short_form ?? []);
  const stepped = $derived(Object.keys(parted(table, ["effect"])[0]).length > 0);
  const [own, common] = $derived(parted(table, stepped ? ["effect"] : short));
  const only = (properties: Record<string, Schema>): Schema => ({
    type: "object",
    properties,
    required: schema.required,
  });
  const keys = $derived(schema.properties ?? {});

  // So that a look at the other way loses nothing.
  let left: { own: Table; for: string } | undefined;

  async function choose(steps: boolean) {
    const effect = steps && !stepped ? await asSteps() : null;
    if (steps === stepped) return;
    const changed = left?.for !== JSON.stringify(own);
    const next = steps
      ? (!changed && left?.own) || { effect: effect ?? { steps: [] } }
      : (left?.own ?? parted(blank, short)[0]);
    left = { own, for: JSON.stringify(next) };
    onchange({ ...common, ...next });
  }
</script>

<Field
  schema={only(parted(keys, [...short, "effect"])[1])}
  value={common}
  label="this power"
  path=""
  onchange={(changed) => onchange({ ...(changed as Table), ...own })}
/>
<div class="way row wrap" role="group" aria-label="How it is written">
  <h3 class="grow">What it does</h3>
  <button type="button" class="button" aria-pressed={!stepped} onclick={() => choose(false)}>
    Short form
  </button>
  <button
    type="button"
    class="button"
    aria-pressed={stepped}
    onclick={() => attempt(() => choose(true))}
  >
    Steps
  </button>
  <p class="muted">
    {stepped
      ? "Choose whom it is aimed at. Its steps then happen to each target, in order."
      : "The quick way to write this game’s common powers. Steps can say more."}
  </p>
</div>
{#if stepped}
  <Field
    schema={keys.effect ?? {}}
    value={Object.values(own)[0]}
    label="the effect"
    path="effect"
    onchange={(effect) => onchange({ ...common, effect })}
  />
{:else}
  <Field
    schema={only(parted(keys, short)[0])}
    value={own}
    label="the short form"
    path=""
    onchange={(changed) => onchange({ ...common, ...(changed as Table) })}
  />
{/if}

<style>
  .way {
    gap: 4px;
    margin-top: 8px;
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }

  h3 {
    font: 600 16px var(--display);
  }

  p {
    flex-basis: 100%;
    font-size: 12px;
  }
</style>
