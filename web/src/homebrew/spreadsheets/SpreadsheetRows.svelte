<!-- @component Every value that each row of a spreadsheet sets, or why it cannot be used. -->
<script lang="ts">
  import { Ban, Check } from "@lucide/svelte";
  import type { Rows } from "../../api/prep/homebrew";

  const AT_FIRST = 100;

  const { rows }: { rows: Rows["rows"] } = $props();
  let all = $state(false);
</script>

{#if rows.length}
  <h3 class="caption">Rows</h3>
  <ul aria-label="Rows">
    {#each all ? rows : rows.slice(0, AT_FIRST) as row (row.number)}
      <li>
        {#if !row.problem}<Check color="var(--good)" />{:else}<Ban color="var(--bad)" />{/if}
        <span class="muted">Row {row.number}</span>
        <div>
          <strong>{row.name}</strong>
          {#if row.problem}<p class="problem">{row.problem}</p>{/if}
          <p class="values">
            {#each row.values as { label, text, typed }}
              <span>
                <span class="muted">{label}</span>
                {text}
                {#if typed}<span class="muted">(from {typed})</span>{/if}
              </span>
            {/each}
          </p>
          {#each row.remarks as remark}<p class="remark">{remark}</p>{/each}
        </div>
      </li>
    {/each}
  </ul>
  {#if !all && rows.length > AT_FIRST}
    <button class="button" onclick={() => (all = true)}>Show all {rows.length} rows</button>
  {/if}
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: 16px 62px minmax(0, 1fr);
    gap: 8px;
    padding: 7px 0;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  .values {
    display: flex;
    flex-wrap: wrap;
    gap: 0 16px;
  }

  .problem {
    color: var(--bad);
  }

  .remark {
    color: var(--info);
  }
</style>
