<!-- @component Has bots play a fight many times: as it is, over a sweep, or to tune it. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { Question, SimulationView, Subject } from "../api/prep/forecasts";
  import Dialog from "../ui/Dialog.svelte";
  import { QUESTION } from "./dialog.svelte";
  import Results from "./Results.svelte";
  import { COUNTS, Study } from "./study.svelte";
  import SweepForm from "./SweepForm.svelte";
  import TuneForm from "./TuneForm.svelte";
  import { keepWorkersWarm } from "./workers";

  const TABS = { once: "As it is", sweep: "Sweep", tune: "Tune" };
  const REMEMBERED = "omnitable-fights";
  type Tab = keyof typeof TABS;

  interface Props {
    subject: Subject;
    onclose: () => void;
  }
  const { subject, onclose }: Props = $props();
  const studies = { once: new Study(), sweep: new Study(), tune: new Study() };
  const all = Object.values(studies);
  let tab = $state<Tab>("once");
  const remembered = COUNTS.find((n) => `${n}` === localStorage.getItem(REMEMBERED));
  let fights = $state<Question["fights"]>(remembered ?? "auto");
  let wanted = $state<number>();

  const start = $derived.by(() => {
    if (!subject.campaign) return "from the start";
    const toCome = subject.encounter || subject.scene;
    return toCome ? "with the party as it is now" : "from where it stands now";
  });

  // What can be varied is known from the first answer, and outlasts a second question.
  let fight = $state.raw<SimulationView>();
  $effect(() => {
    fight ??= studies.once.view;
  });
  $effect(() => fight && keepWorkersWarm(fight.rules));

  function ask(question: Partial<Question> = {}) {
    // They would only queue for the same cores.
    for (const study of all) study.stop();
    studies[tab].ask({ ...subject, fights, chance: 0.75, ...question });
  }

  function recount(count: Question["fights"]) {
    fights = count;
    localStorage.setItem(REMEMBERED, `${count}`);
    if (tab === "once") ask();
  }

  onMount(() => {
    ask();
    return () => all.forEach((study) => study.stop());
  });
</script>

<svelte:window onpagehide={() => all.forEach((study) => study.abandon())} />

<Dialog title={QUESTION} width={1080} {onclose}>
  <div class="bar row wrap">
    <nav class="row" aria-label="Simulations">
      {#each Object.entries(TABS) as [id, label] (id)}
        <button class="button" aria-pressed={tab === id} onclick={() => (tab = id as Tab)}>
          {label}
        </button>
      {/each}
    </nav>
    <p class="name grow clip muted">{fight && `${fight.name}, ${start}`}</p>
    <label class="row muted" title="How many are played, for each value">
      Fights
      <select bind:value={() => fights, recount}>
        <option value="auto">Until it is clear</option>
        {#each COUNTS as count}<option value={count}>{count.toLocaleString("en")}</option>{/each}
      </select>
    </label>
  </div>

  <div class="body stack">
    {#if fight}
      <div hidden={tab !== "sweep"}>
        <SweepForm variables={fight.variables} onask={(vary) => ask({ vary })} />
      </div>
      <div hidden={tab !== "tune"}>
        <TuneForm
          variables={fight.variables}
          onask={(tune, chance) => ask({ tune, chance: (wanted = chance) })}
        />
      </div>
    {/if}
    {#key tab}
      <Results
        study={studies[tab]}
        wanted={tab === "tune" ? wanted : undefined}
        onagain={tab === "once" ? () => ask() : undefined}
      />
    {/key}
  </div>
</Dialog>

<style>
  nav {
    gap: 4px;
  }

  .name {
    padding-left: 8px;

    @media (width < 600px) {
      visibility: hidden;
      padding: 0;
    }
  }

  select {
    color: var(--text);
  }

  /* The dialog keeps its size and its buttons their place, as the results come in. */
  .body {
    gap: 12px;
    height: max-content;
    min-height: min(560px, 100dvh - 190px);

    @media (width < 900px) {
      min-height: calc(100dvh - 190px);
    }
  }
</style>
