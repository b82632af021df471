<!-- @component What keeps the fight from being played or, once nothing does, how hard it is. -->
<script lang="ts">
  import { Hourglass, ListTodo } from "@lucide/svelte";
  import { reasonFor } from "../api/client";
  import { percent } from "../odds/chances";
  import SimulatorButton from "../simulator/SimulatorButton.svelte";
  import { Study } from "../simulator/study.svelte";
  import { keepWorkersWarm } from "../simulator/workers";
  import { BYSTANDERS, getEditing } from "./editing.svelte";

  const QUIET_MS = 1500;
  // With one seed, the figure moves only when the fight does.
  const QUESTION = { fights: 60, seed: 1, chance: 0.75 };

  const editing = getEditing();
  const { problems, remarks } = $derived(editing.saver.review);
  const bothSides = $derived.by(() => {
    const { pieces, party } = editing.draft;
    const fighters = pieces.filter(({ team, neutral }) =>
      neutral ? team !== BYSTANDERS && team !== party : true,
    );
    const squad = editing.mission.squad.map(() => true);
    return new Set([...squad, ...fighters.map(({ team }) => team === party)]).size > 1;
  });
  const ready = $derived(bothSides && !problems.length && !editing.saver.problem);
  const fight = $derived(editing.fight);
  let study = $state.raw<Study>();
  const report = $derived(study?.view?.reports.find(({ fights }) => fights));

  const rules = $derived(editing.saver.rules);
  $effect(() => {
    if (bothSides) return keepWorkersWarm(rules);
  });

  $effect(() => {
    const [measuring, subject] = [(study = new Study()), fight];
    let wanted = ready;
    const timer = setTimeout(async () => {
      if (!wanted) return;
      try {
        const asked = await thisScene();
        if (wanted) await measuring.ask({ ...asked, ...QUESTION });
      } catch (error) {
        measuring.problem = reasonFor(error);
      }
      const { view } = measuring;
      const [found] = view?.state === "done" ? view.reports : [];
      // "Squad wins 0%" on its card would read as a defeat.
      if (!view || !found || found.drawn || !wanted) return;
      const [wins, rounds] = [Math.round(found.chance * 100) / 100, +found.mean_rounds.toFixed(1)];
      const { fingerprint } = view;
      editing.measured(subject, { wins, rounds, fights: found.fights, fingerprint });
    }, QUIET_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
      measuring.stop();
    };
  });

  async function thisScene() {
    const encounter = await editing.tables();
    return { encounter, scene: editing.scene.id || undefined };
  }
</script>

<svelte:window onpagehide={() => study?.abandon()} />

<section aria-label="Difficulty">
  {#if remarks?.length}
    <p class="muted" role="note" title={remarks.join("\n")}>
      {remarks[0]}
      {#if remarks.length > 1}And {remarks.length - 1} more like it.{/if}
    </p>
  {/if}
  {#if problems.length}
    <h2 class="caption">Before it can be played</h2>
    <ul>
      {#each problems.slice(0, 2) as problem}
        <li class="row">
          <ListTodo size={14} color="var(--info)" /> <span class="grow">{problem}</span>
        </li>
      {/each}
      {#if problems.length > 2}<li class="muted">And {problems.length - 2} more.</li>{/if}
    </ul>
  {:else if !bothSides}
    <h2 class="caption">Ready to play</h2>
    <p class="muted">
      To see how hard a fight here would be, give it {editing.mission.squad.length
        ? "an enemy"
        : "a squad and an enemy"}.
    </p>
  {:else}
    <div class="row" role="status" aria-busy={!report || study?.running}>
      <p class="chance figure">
        {#if report}
          {percent(report.drawn ? report.draws / report.fights : report.chance)}
        {:else}
          <Hourglass size={22} color="var(--faint)" />
        {/if}
      </p>
      <div class="grow">
        {#if report}
          {const [low = 0, high = 1] = $derived(report.interval)}
          <h2>
            {report.verdict.split(":")[0]}
            {#if study?.running}<span class="tag">So far</span>{/if}
          </h2>
          <p class="muted">
            {#if report.drawn}
              Because {report.why_drawn}
            {:else}
              Party wins {percent(low)}–{percent(high)} · {report.mean_rounds.toFixed(1)} rounds
            {/if}
            <br />
            In {report.fights} fights between bots
          </p>
        {:else}
          <p class="muted">{study?.problem ?? "Bots are trying it out…"}</p>
        {/if}
      </div>
    </div>
    <div class="more"><SimulatorButton quiet subject={thisScene} /></div>
  {/if}
</section>

<style>
  section {
    display: grid;
    flex: none;
    align-content: center;
    gap: 4px;
    min-height: 108px;
    padding: 8px 12px;
    border-top: 1px solid var(--line);
    background: linear-gradient(160deg, #16304a, var(--panel) 80%);
    font-size: 12px;
  }

  [role="status"] {
    gap: 12px;
    min-height: 52px;
    font-size: 11.5px;
    line-height: 1.3;

    h2 {
      color: var(--info);
      font-size: 15px;
      letter-spacing: 0.08em;
      text-transform: uppercase;
    }
  }

  .chance {
    display: grid;
    place-items: center;
    min-width: 56px;
    font-size: 28px;
  }

  .tag {
    vertical-align: 2px;
  }

  .more {
    margin: 0 -10px -4px;
  }

  @media (width < 900px) {
    section {
      min-height: 0;
      padding-block: 4px;
    }

    .more,
    .caption {
      display: none;
    }
  }
</style>
