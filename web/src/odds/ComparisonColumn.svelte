<!-- @component One choice in the comparison: its steps, and what they would do. -->
<script lang="ts">
  import { Ban, ListStart, Plus, Trash2, X } from "@lucide/svelte";
  import type { OddsView, TargetOdds } from "../api/prep/forecasts";
  import { getScreen } from "../fight/screen.svelte";
  import { percent } from "./chances";
  import OddsFigures from "./OddsFigures.svelte";
  import Histogram from "./Histogram.svelte";
  import { lineOf, offersOf, stepFor, type Plan } from "./plans";
  import StepFields from "./StepFields.svelte";
  import MarginOfError from "./MarginOfError.svelte";

  const MOST_STEPS = 6;

  interface Props {
    name: string;
    plan: Plan;
    /** The odds of the other choices. */
    rivals: OddsView[];
    onchange: (plan: Plan) => void;
    oncount: (odds?: OddsView) => void;
    onremove?: () => void;
  }
  const { name, plan, rivals, onchange, oncount, onremove }: Props = $props();
  const screen = getScreen();
  const lines = $derived(plan.map(lineOf).filter(Boolean));
  const counted = screen.odds.watch(() => lines);
  const odds = $derived(counted.current);
  $effect(() => oncount(odds));

  const target = $derived(plan.findLast((step) => step.target)?.target ?? "");
  const harm = ({ damage }: TargetOdds) => damage.filter(({ value }) => value > 0);
  const among = $derived([odds, ...rivals].flatMap((each) => each?.targets.flatMap(harm) ?? []));

  /** The figures in which it leads, by more than sampling could account for. */
  function best(mine: TargetOdds) {
    const others = rivals.flatMap((rival) =>
      rival.targets.length > 1 || odds!.targets.length > 1
        ? rival.targets.filter(({ id }) => id === mine.id)
        : rival.targets,
    );
    const margin = Math.max(1e-6, odds!.margin, ...rivals.map((rival) => rival.margin));
    const slack = { hit: margin, down: margin, mean: margin * mine.mean };
    return (["hit", "mean", "down"] as const).filter(
      (key) =>
        others.length && others.every((other) => (mine[key] ?? 0) > (other[key] ?? 0) + slack[key]),
    );
  }

  /** What comes first is usually a preparation, so it starts as the first that is on offer. */
  function prepare() {
    const offer = offersOf(screen).find(
      ({ group, closed }) => ["start", "other"].includes(group) && !closed,
    );
    onchange([offer ? stepFor(offer, screen.view, { target }) : plan[0]!, ...plan]);
  }
</script>

<section aria-label={name}>
  <div class="plan stack">
    <header class="row">
      <h3 class="grow">{name}</h3>
      {#if onremove}
        <button class="button quiet square" aria-label="Remove {name}" onclick={onremove}>
          <Trash2 size={15} />
        </button>
      {/if}
    </header>
    <ol class="stack">
      {#each plan as step, i}
        <li class="row">
          <span class="number figure">{i + 1}</span>
          <StepFields {step} {target} onchange={(changed) => onchange(plan.with(i, changed))} />
          {#if plan.length > 1}
            <button
              class="button quiet square"
              aria-label="Remove step {i + 1}"
              onclick={() => onchange(plan.toSpliced(i, 1))}
            >
              <X size={14} />
            </button>
          {/if}
        </li>
      {/each}
    </ol>
    {#if plan.length < MOST_STEPS}
      <div class="adding row">
        <button class="button quiet" onclick={prepare}><ListStart /> Step before</button>
        <button class="button quiet" onclick={() => onchange([...plan, plan.at(-1)!])}>
          <Plus /> Step after
        </button>
      </div>
    {/if}
  </div>

  <div class="result stack" aria-busy={!odds}>
    {#if odds?.reason}
      <p class="reason row"><Ban size={14} /> {odds.reason}</p>
    {:else if odds}
      {#each odds.targets as each (each.id)}
        {const spared = $derived(each.damage.find(({ value }) => value === 0)?.chance ?? 0)}
        <p class="row">
          <strong class="grow figure">{each.name}</strong>
          <small class="muted">No damage {percent(spared)} · <MarginOfError {odds} /></small>
        </p>
        <OddsFigures odds={each} best={best(each)} />
        {#if harm(each).length}<Histogram unit="Damage" shares={harm(each)} {among} />{/if}
      {:else}
        <p class="muted">Nobody is harmed.</p>
      {/each}
    {:else if lines.length}
      <p class="muted">Counting…</p>
      <OddsFigures />
    {/if}
  </div>
</section>

<style>
  section {
    --figure: 24px;
    display: grid;
    grid-row: span 2;
    grid-template: subgrid / minmax(0, 1fr);
    gap: 0;
    border: 1px solid var(--line);
    border-radius: 8px;
  }

  .plan {
    gap: 4px;
    padding: 4px 6px 4px 12px;
  }

  header {
    height: var(--control);
  }

  h3 {
    color: var(--info);
    font-size: 14px;
  }

  li {
    align-items: start;
    gap: 4px;

    &:only-child {
      padding-right: 6px;
    }

    & + & {
      padding-top: 8px;
      border-top: 1px solid var(--line);
    }
  }

  .number {
    width: 14px;
    color: var(--faint);
    line-height: var(--control);
  }

  .adding {
    gap: 0;
    margin-left: 6px;
  }

  .result {
    min-height: 250px;
    padding: 10px 12px;
    border-top: 1px solid var(--line);
    border-radius: 0 0 8px 8px;
    background: var(--raised);
  }

  .reason {
    color: var(--bad);
  }
</style>
