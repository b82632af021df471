<!-- @component How a study is getting on, and what it has found. -->
<script lang="ts">
  import { Ban, Download, FastForward, RotateCw, Square } from "@lucide/svelte";
  import { simulation, type SimulationView } from "../api/prep/forecasts";
  import { saveFile } from "../browser/download";
  import { attempt } from "../ui/notices.svelte";
  import ReportView from "./ReportView.svelte";
  import { COUNTS, type Study } from "./study.svelte";
  import Sweep from "./Sweep.svelte";

  interface Props {
    study: Study;
    /** The chance that is being tuned for. */
    wanted?: number;
    onagain?: () => void;
  }
  const { study, wanted, onagain }: Props = $props();
  const { view, problem, running } = $derived(study);
  const count = (n: number) => n.toLocaleString("en");

  const status = $derived.by(() => {
    if (!view?.played) return running ? "Starting…" : "Stopped before any fight was played.";
    const played = count(view.played);
    if (running) {
      const atMost = study.openEnded || wanted !== undefined ? "at most " : "";
      return `${played} of ${atMost}${count(view.planned)} fights`;
    }
    if (view.state !== "done") return `Stopped after ${played} fights.`;
    return `Played ${played} fights. ${view.why_stopped ?? ""}`;
  });

  // Fewer than twice as many would narrow the interval too little to be worth the wait.
  const more = $derived(COUNTS.find((n) => view?.reports.every(({ fights }) => n >= 2 * fights)));

  const saveCsv = ({ id, name }: SimulationView) =>
    attempt(async () => saveFile(`${name}.csv`, await simulation(id).csv(), "text/csv"));

  function saveJson({ name, varied, reports, tuned, note, seed }: SimulationView) {
    const text = JSON.stringify({ varied, reports, tuned, note, seed }, null, 2);
    saveFile(`${name}.json`, text, "application/json");
  }
</script>

{#if problem}<p class="problem row" role="alert"><Ban /> {problem}</p>{/if}

{#if running || view}
  <div class="status row wrap">
    {#if running}
      <progress
        class="grow"
        aria-label="Fights played"
        max={view?.planned}
        value={view?.played ?? 0}
      ></progress>
      <p class="muted">{status}</p>
      <button class="button" onclick={() => study.stop()}><Square size={13} /> Stop</button>
    {:else if view}
      <p class="grow muted" role="status" title="Seed {view.seed}">{status}</p>
      {#if more && view.played}
        <button class="button quiet" onclick={() => study.playOn(more)}>
          <FastForward /> Play on to {count(more)}{view.varied ? " each" : ""}
        </button>
      {/if}
      {#if onagain}<button class="button quiet" onclick={onagain}><RotateCw /> Again</button>{/if}
      {#if view.played}
        <button class="button quiet" onclick={() => saveCsv(view)}><Download /> CSV</button>
        <button class="button quiet" onclick={() => saveJson(view)}><Download /> JSON</button>
      {/if}
    {/if}
  </div>
{/if}

{#if view?.reports[0]}
  {#if view.varied}
    {#key view.id}<Sweep {view} {wanted} />{/key}
  {:else}
    <ReportView {view} report={view.reports[0]} />
  {/if}
{:else if running}
  <p class="meanwhile muted">
    Bots are playing both sides. The first results will show here in a moment.
  </p>
{/if}

<style>
  .problem {
    color: var(--bad);
  }

  .meanwhile {
    margin-top: 120px;
    text-align: center;
  }

  .status {
    gap: 0 12px;
    margin-bottom: -4px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;

    .quiet {
      padding: 0 4px;

      /* So that all four fit on one line. */
      @media (width < 600px) {
        :global(svg) {
          display: none;
        }
      }
    }

    p.grow {
      flex-basis: 300px;
      white-space: normal;
    }
  }

  progress {
    height: 6px;
    border: 0;
    appearance: none;
    background: var(--line);

    &::-webkit-progress-bar {
      background: none;
    }

    &::-webkit-progress-value {
      background: var(--info);
      transition: width 400ms linear;
    }

    &::-moz-progress-bar {
      background: var(--info);
    }
  }
</style>
