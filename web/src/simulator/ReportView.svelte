<!-- @component All that was found of one fight, or of one variation of it. -->
<script lang="ts">
  import { Play } from "@lucide/svelte";
  import { simulation, type Frame, type Report, type SimulationView } from "../api/prep/forecasts";
  import Histogram from "../odds/Histogram.svelte";
  import { attempt } from "../ui/notices.svelte";
  import CreatureOutcomes from "./CreatureOutcomes.svelte";
  import Endings from "./Endings.svelte";
  import Replay from "./Replay.svelte";
  import WinChance from "./WinChance.svelte";

  const REPLAYS = { typical: "A typical fight", worst: "The worst fight" };

  const { view, report }: { view: SimulationView; report: Report } = $props();
  let replay = $state.raw<{ title: string; frames: Frame[] }>();
  let fetching = $state(false);

  async function watch(title: string, number: number) {
    if (fetching) return;
    fetching = true;
    await attempt(async () => {
      replay = { title, frames: await simulation(view.id).replay(report.label, number) };
    });
    fetching = false;
  }
</script>

<div class="report">
  <div class="stack">
    <WinChance {report} caveat={view.caveat} early={report.label === view.growing} />
    <section class="stack" aria-label="Rounds">
      <h3 class="caption">
        {#if report.drawn}
          Rounds played, draws included
        {:else}
          It lasts {report.mean_rounds.toFixed(1)} rounds on average
        {/if}
      </h3>
      <Histogram unit="Rounds" shares={report.rounds} height={200} />
    </section>
    <div class="replays row wrap" role="group" aria-label="Replay">
      <h3 class="caption">{fetching ? "Playing it again…" : "Watch a replay"}</h3>
      {#each ["typical", "worst"] as const as kind}
        <button
          class="button"
          aria-disabled={fetching}
          onclick={() => watch(REPLAYS[kind], report[kind])}
        >
          <Play />
          {REPLAYS[kind]}
        </button>
      {/each}
    </div>
  </div>
  <div class="stack">
    <Endings {report} />
    <div><CreatureOutcomes {view} {report} /></div>
  </div>
</div>

{#if replay}<Replay {...replay} {view} onclose={() => (replay = undefined)} />{/if}

<style>
  .report {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: 20px 28px;

    @media (width < 900px) {
      grid-template-columns: minmax(0, 1fr);
    }

    > .stack {
      gap: 14px;
    }
  }

  .replays h3 {
    width: 100%;
  }

  .replays button {
    flex: 1;
  }
</style>
