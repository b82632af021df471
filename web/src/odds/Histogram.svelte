<!-- @component The chance of each whole number, as bars and as a table. -->
<script lang="ts">
  import type { Share } from "../api/prep/forecasts";
  import { finePercent } from "./chances";
  import Chart, { type Library } from "./Chart.svelte";

  interface Props {
    /** What is counted, such as "Damage". */
    unit: string;
    shares: Share[];
    /** All that is to fit on the axes, so that charts side by side can be compared. */
    among?: Share[];
    height?: number;
  }
  const { unit, shares, among = shares, height = 150 }: Props = $props();

  const rows = $derived(
    shares.map((share, i) => ({
      ...share,
      atLeast: shares.slice(i).reduce((sum, { chance }) => sum + chance, 0),
    })),
  );

  function options(Plot: Library, width: number) {
    // Exploding dice have a long tail that no bar could show.
    const tallest = Math.max(...among.map(({ chance }) => chance));
    const values = among.filter(({ chance }) => chance > tallest / 500).map(({ value }) => value);
    const [least, most] = [Math.min(...values) - 1, Math.max(...values) + 1];
    const inset = width / (most - least) > 8 ? 1 : 0;
    const bars = rows.filter(({ value }) => value > least && value < most);
    const ticks = Math.min(most - least - 1, width / 45); // any more would fall between numbers
    return {
      marginLeft: 38,
      marginRight: 6,
      marginTop: 10,
      marginBottom: 34,
      x: {
        label: unit,
        labelAnchor: "center",
        labelArrow: false,
        domain: [least + 0.3, most - 0.3],
        ticks,
        tickFormat: "d",
      },
      y: { label: null, domain: [0, tallest], grid: true, ticks: 3, tickSize: 0, tickFormat: "~%" },
      marks: [
        Plot.rectY(bars, {
          x1: ({ value }) => value - 0.5,
          x2: ({ value }) => value + 0.5,
          y: "chance",
          insetLeft: inset,
          insetRight: inset,
          fill: "var(--info)",
          tip: "x",
          title: ({ value, chance, atLeast }) =>
            `${unit} ${value}: ${finePercent(chance)}\n${value} or more: ${finePercent(atLeast)}`,
        }),
        Plot.ruleY([0]),
      ],
    } satisfies Parameters<Library["plot"]>[0];
  }
</script>

<div>
  <Chart label="{unit}: the chance of each number" {height} {options} />
  <details>
    <summary>As a table</summary>
    <table class="figure">
      <thead class="caption"><tr><th>{unit}</th><th>Chance</th><th>Or more</th></tr></thead>
      <tbody>
        {#each rows as { value, chance, atLeast }}
          <tr><td>{value}</td><td>{finePercent(chance)}</td><td>{finePercent(atLeast)}</td></tr>
        {/each}
      </tbody>
    </table>
  </details>
</div>

<style>
  summary {
    position: relative;
    width: fit-content;
    margin: -19px 0 0 auto;
    padding: 4px 0 4px 8px;
    color: var(--amber);
    font-size: 11px;
  }

  table {
    width: 100%;
    text-align: right;
  }
</style>
