<!-- @component One step's fields. Small ones share a line. -->
<script lang="ts">
  import type { Field } from "../../api/characters";
  import FieldInput from "./FieldInput.svelte";
  import Picks from "./Picks.svelte";
  import { isList, groupAdjacent } from "../grouping";

  const { fields, title }: { fields: Field[]; title?: string } = $props();
  const long = $derived(fields.filter((field) => isList(field) && field.picks.length > 3));
</script>

<div class="fields">
  {#each groupAdjacent(fields, ({ row, key }) => row || key) as { name, members: line } (name)}
    {const field = $derived(line[0]!)}
    {#if field.row}
      <div class="line">
        {#each line as field (field.key)}
          {#if field.kind === "actions"}<Picks {field} />{:else}<FieldInput {field} />{/if}
        {/each}
      </div>
    {:else if field.kind === "actions" && !field.picks.length && !field.help}
      <p class="total row">
        <span class="grow muted">{field.label}</span> <span class="figure">{field.status}</span>
      </p>
    {:else if ["one", "many", "actions"].includes(field.kind)}
      <div class="whole" data-field={field.key}>
        <Picks
          {field}
          folds={long.length > 1 && long.includes(field)}
          titled={field === fields[0] && field.label === title}
        />
      </div>
    {:else}
      <FieldInput {field} />
    {/if}
  {/each}
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(280px, 1fr));
    gap: 8px;
  }

  .whole,
  .line {
    grid-column: 1 / -1;
    min-width: 0;
  }

  .whole:not(:has(details)) {
    margin-block: 4px;
  }

  .total {
    grid-column: 1 / -1;
    max-width: 380px;
    margin-block: -3px 3px;

    .figure {
      color: var(--info);
      font-size: 15px;
    }
  }

  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 6px 8px;
    padding: 8px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
  }
</style>
