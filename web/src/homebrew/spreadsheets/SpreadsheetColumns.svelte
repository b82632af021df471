<!-- @component Which key each column of a spreadsheet became, for the GM to change. -->
<script lang="ts">
  import type { ColumnChoice, Rows } from "../../api/prep/homebrew";

  interface Props {
    read: Rows;
    onchoose: (choice: ColumnChoice) => void;
  }
  const { read, onchoose }: Props = $props();
</script>

<h3 class="caption">Columns</h3>
<ul aria-label="Columns">
  {#each read.columns as { place, heading, example, key, unit, remark } (`${read.sheet} ${place}`)}
    {const target = $derived(read.keys.find((each) => each.key === key))}
    <li class={{ unused: !key }}>
      <p class="clip"><strong>{heading}</strong> <span class="muted">{example}</span></p>
      <div class="row">
        <select
          class="grow"
          aria-label="Key for {heading}"
          value={key}
          onchange={({ currentTarget }) => onchoose({ place, key: currentTarget.value, unit: "" })}
        >
          <option value="">Leave out</option>
          {#each read.keys as each}<option value={each.key}>{each.label}</option>{/each}
        </select>
        {#if target?.unit}
          <select
            aria-label="Unit for {heading}"
            value={unit || target.unit}
            onchange={({ currentTarget }) => onchoose({ place, key, unit: currentTarget.value })}
          >
            {#each new Set([...target.units, unit || target.unit]) as each}
              <option>{each}</option>
            {/each}
          </select>
        {/if}
      </div>
      {#if remark}<p class="remark">{remark}</p>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(195px, 1fr));
    gap: 10px 14px;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 3px;
  }

  select.grow {
    width: 0;
  }

  .unused select {
    border-style: dashed;
  }

  .remark {
    color: var(--info);
    font-size: 12px;
  }
</style>
