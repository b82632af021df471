<!-- @component The variations of a sweep side by side, and any one of them in full. -->
<script lang="ts">
  import { Info, Target } from "@lucide/svelte";
  import type { SimulationView } from "../api/prep/forecasts";
  import { percent } from "../odds/chances";
  import ReportView from "./ReportView.svelte";
  import SweepChart from "./SweepChart.svelte";

  const { view, wanted }: { view: SimulationView; wanted?: number } = $props();
  const variable = $derived(view.variables.find(({ key }) => key === view.varied));
  const label = $derived(variable?.label ?? view.varied ?? "");
  const rows = $derived(
    view.reports.map((report) => ({
      ...report,
      name: variable?.choices.find(({ value }) => value === report.label)?.label ?? report.label,
    })),
  );
  const withLabel = (wanted?: string | null) => rows.find((row) => row.label === wanted);

  let picked = $state<string>();
  const tuned = $derived(withLabel(view.tuned));
  const shown = $derived(withLabel(picked) ?? tuned ?? rows[0]!);
</script>

{#if tuned && wanted !== undefined}
  <p class="tuned row">
    <Target size={22} color="var(--good)" />
    <span>
      <strong class="figure">{label}: {tuned.name}.</strong>
      The party wins {percent(tuned.chance)}, which is the nearest to {percent(wanted)}.
    </span>
  </p>
{/if}

{#if view.note}
  <p class="note row"><Info size={22} color="var(--info)" /> <span>{view.note}</span></p>
{/if}

<div class="sweep">
  <section class="stack">
    <h3 class="caption">The chance of a win, with its 95% interval</h3>
    <SweepChart {label} {rows} {wanted} />
  </section>
  <div>
    <table aria-label="Variations">
      <thead class="caption">
        <tr><th>Value</th><th>Wins</th><th>Rounds</th><th>Verdict</th></tr>
      </thead>
      <tbody>
        {#each rows as row (row.label)}
          <tr>
            <th scope="row">
              <button
                class="button"
                aria-pressed={row === shown}
                onclick={() => (picked = row.label)}
              >
                {row.name}
              </button>
            </th>
            <td>
              <span class="figure">{percent(row.chance)}</span>
              <small class="muted">{row.interval.map(percent).join(" to ")}</small>
            </td>
            <td class="figure">{row.drawn ? "–" : row.mean_rounds.toFixed(1)}</td>
            <td>{row.verdict.split(":")[0]}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</div>

<h3 class="shown">{label} · {shown.name}</h3>
<ReportView {view} report={shown} />

<style>
  .tuned,
  .note {
    gap: 12px;
    padding: 10px 14px;
    border-radius: 8px;
  }

  .note {
    background: color-mix(in srgb, var(--info) 12%, transparent);
  }

  .tuned {
    background: color-mix(in srgb, var(--good) 12%, transparent);

    strong {
      margin-right: 4px;
      font-size: 16px;
    }
  }

  .sweep {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(400px, 100%), 1fr));
    gap: 12px 28px;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    text-align: left;
  }

  th,
  td {
    padding: 3px 8px 3px 0;
  }

  thead th {
    font-weight: inherit;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  small {
    white-space: nowrap;
  }

  button {
    height: auto;
    min-height: calc(var(--control) - 4px);
    white-space: normal;
  }

  .shown {
    padding-top: 14px;
    border-top: 1px solid var(--line-strong);
    font-size: 15px;
  }
</style>
