<!-- @component The chance of a win for each value of a sweep, with its interval. -->
<script lang="ts">
  import type { PlotOptions } from "@observablehq/plot";
  import type { Report } from "../api/prep/forecasts";
  import { percent } from "../odds/chances";
  import Chart, { type Library } from "../odds/Chart.svelte";

  interface Props {
    label: string;
    /** Each report, with its value as people say it. */
    rows: (Report & { name: string })[];
    wanted?: number;
  }
  const { label, rows, wanted }: Props = $props();
  const numeric = $derived(rows.every(({ name }) => /^-?\d+$/.test(name)));
  const points = $derived(
    rows.map(({ name, chance, interval: [low, high] }) => ({ name, chance, low, high })),
  );

  const CHANCE = { domain: [0, 1], grid: true, ticks: 4, tickSize: 0, tickFormat: "%" };
  const DOT = { r: 4.5, fill: "var(--info)", stroke: "var(--panel)" };
  const RANGE = { stroke: "var(--info)", strokeOpacity: 0.4, strokeWidth: 8 };
  const FIGURE = { text: ({ chance }: Report) => percent(chance), fill: "var(--text)" };

  function along(Plot: Library, width: number): PlotOptions {
    const sorted = points.map((each) => ({ ...each, x: +each.name })).sort((a, b) => a.x - b.x);
    const roomy = width / sorted.length > 40;
    const goal = wanted === undefined ? [] : [wanted];
    return {
      marginTop: 24,
      marginBottom: 36,
      x: {
        label,
        labelAnchor: "center",
        labelArrow: false,
        inset: 24,
        tickFormat: "d",
        ticks: roomy ? sorted.map(({ x }) => x) : undefined,
      },
      y: { ...CHANCE, label: null },
      marks: [
        Plot.areaY(sorted, { x: "x", y1: "low", y2: "high", fill: "var(--info)", opacity: 0.16 }),
        Plot.ruleY(goal, { stroke: "var(--good)", strokeDasharray: "5 4" }),
        Plot.text(goal, {
          y: Number,
          text: () => "Wanted",
          frameAnchor: "left",
          dx: 4,
          dy: 9,
          fill: "var(--good)",
        }),
        Plot.lineY(sorted, { x: "x", y: "chance", stroke: "var(--info)" }),
        Plot.dot(sorted, { ...DOT, x: "x", y: "chance" }),
        Plot.text(roomy ? sorted : [], { ...FIGURE, x: "x", y: "chance", dy: -13 }),
      ],
    };
  }

  // Names have no order to draw a line through, and need a row each to be read.
  const across = (Plot: Library): PlotOptions => ({
    marginTop: 4,
    marginLeft: 12,
    marginRight: 18,
    x: { ...CHANCE, label: null },
    y: { axis: null, type: "point", padding: 0.7, domain: points.map(({ name }) => name) },
    marks: [
      Plot.text(points, {
        y: "name",
        text: ({ name, chance }) => `${percent(chance)}  ${name}`,
        frameAnchor: "left",
        dy: -12,
        fill: "var(--text)",
        lineWidth: 32,
        textOverflow: "ellipsis",
      }),
      Plot.ruleY(points, { y: "name", x1: 0, x2: "chance", stroke: "var(--info)" }),
      Plot.ruleY(points, { ...RANGE, y: "name", x1: "low", x2: "high" }),
      Plot.dot(points, { ...DOT, y: "name", x: "chance" }),
    ],
  });
</script>

<Chart
  label="The chance of a win, by {label}"
  height={numeric ? 260 : 50 + 38 * rows.length}
  options={numeric ? along : across}
/>
