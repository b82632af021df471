<!-- @component The steps, one step's choices, and the sheet that follows from them. -->
<script lang="ts">
  import { ArrowRight, ListChecks, ScrollText, Swords, WandSparkles } from "@lucide/svelte";
  import { untrack } from "svelte";
  import type { Remark } from "../../api/characters";
  import { key } from "../../api/key.svelte";
  import { narrow } from "../../browser/narrow";
  import { attempt } from "../../ui/notices.svelte";
  import { getBuilder } from "./builder.svelte";
  import BuilderBar from "./BuilderBar.svelte";
  import CharacterSheet from "../sheet/CharacterSheet.svelte";
  import PortraitAndNotes from "./PortraitAndNotes.svelte";
  import DroppedChoices from "./DroppedChoices.svelte";
  import Fields from "./Fields.svelte";
  import JoinFight from "../JoinFight.svelte";
  import Remarks from "./Remarks.svelte";
  import BuilderSteps from "./BuilderSteps.svelte";

  const builder = getBuilder();
  const { steps, step, fields, todo, problems, warnings, can_finish } = $derived(builder.view);
  const place = $derived(steps.findIndex(({ id }) => id === step));
  const here = <T extends { step: string }>(all: T[]) => all.filter((each) => each.step === step);
  const onSheet = $derived(narrow.current && builder.side === "sheet");
  let joining = $state(false);

  let choices = $state<HTMLElement>();

  /** Brings the first of these into sight. One that names no field is looked for from the top. */
  function reveal(remarks: Remark[]) {
    const keys = remarks.map(({ field }) => field);
    const first = fields.find(({ key }) => keys.includes(key));
    const node = choices?.querySelector<HTMLElement>(
      `[data-field="${CSS.escape(first?.key ?? "")}"]`,
    );
    const far = node && keys.every(Boolean) && node.offsetTop > choices!.clientHeight / 2;
    choices?.scrollTo(0, far ? node.offsetTop - 12 : 0);
  }

  // What a new level brings may be far down a step that is otherwise done.
  $effect(() => {
    if (choices) untrack(() => reveal(here(todo)));
  });

  /** The GM chooses among campaigns. A player has only the one. */
  async function join() {
    const { seat } = key;
    if (!seat) return void (joining = true);
    await builder.settled();
    if (await attempt(() => builder.api.join(seat.campaign))) location.hash = "#table";
  }

  // After a level up, "next" goes only to what is new.
  const next = $derived(
    [...steps.slice(place + 1), ...steps.slice(0, place)].find(({ id }) =>
      [...todo, ...problems].some(({ step }) => step === id),
    ) ?? (can_finish ? undefined : steps[place + 1]),
  );
</script>

<main class={{ "on-sheet": onSheet }} aria-busy={builder.waiting > 0}>
  <BuilderBar onjoin={join} />
  <BuilderSteps />

  {#key step}
    <section class="choices stack" aria-label="Choices" bind:this={choices}>
      <h2>{steps[place]?.label}</h2>
      {#if step === "details"}<PortraitAndNotes />{:else}<Fields
          {fields}
          title={steps[place]?.label}
        />{/if}
    </section>
  {/key}

  <footer class="stack">
    {#if builder.view.granted}
      <p class="granted"><span class="caption">From the GM</span> {builder.view.granted}</p>
    {/if}
    <DroppedChoices />
    <!-- Down here, their coming and going does not move a list from under the finger. -->
    {#if !onSheet && !builder.dropped.length}
      <Remarks
        problems={here(problems)}
        todo={here(todo)}
        warnings={here(warnings)}
        onopen={(remark) => reveal([remark])}
      />
    {/if}
    <div class="row">
      {#if narrow.current}
        <button class="button" onclick={() => (builder.side = onSheet ? "choices" : "sheet")}>
          {#if onSheet}<ListChecks /> Choices{:else}<ScrollText /> Sheet{/if}
        </button>
      {/if}
      {#if can_finish && todo.length + problems.length}
        <button class="button quiet" onclick={() => builder.revise("finish")}>
          <WandSparkles /> Finish it for me
        </button>
      {/if}
      <span class="grow"></span>
      {#if next}
        <button
          class={["next button", { primary: !here(todo).length }]}
          aria-label="Next: {next.label}"
          onclick={() => builder.open(next.id)}
        >
          <span class="clip">{narrow.current ? "Next" : `Next: ${next.label}`}</span>
          <ArrowRight />
        </button>
      {:else if !todo.length && !problems.length}
        <button class="button primary" onclick={join}>
          <Swords /> Ready to fight
        </button>
      {/if}
    </div>
  </footer>

  <div class="sheet"><CharacterSheet /></div>
</main>

{#if joining}<JoinFight character={builder.view} onclose={() => (joining = false)} />{/if}

<style>
  .granted {
    padding-left: 10px;
    border-left: 2px solid var(--amber);
    overflow-wrap: anywhere;
  }

  main {
    display: grid;
    grid-template:
      "top top top" auto
      "rail choices sheet" minmax(0, 1fr)
      "rail foot sheet" auto
      / 172px minmax(0, 1fr) clamp(360px, 38vw, 640px);
    height: 100dvh;

    @media (width < 900px) {
      grid-template: "top" auto "rail" auto "choices" minmax(0, 1fr) "foot" auto / minmax(0, 1fr);
    }

    @media print {
      display: none;
    }
  }

  .choices {
    position: relative;
    grid-area: choices;
    grid-auto-rows: max-content;
    gap: 14px;
    padding: 0 max(20px, 50% - 420px) 24px;
    overflow-y: auto;
  }

  h2 {
    margin-top: 18px;
    font-size: 21px;
  }

  footer {
    grid-area: foot;
    padding: 8px 20px;
    border-top: 1px solid var(--line);
    background: var(--panel);

    > :global(ul) {
      max-height: 68px;
      overflow-y: auto;
    }
  }

  .sheet {
    position: relative;
    grid-area: sheet;
    border-left: 1px solid var(--line);
    background: var(--panel);
    overflow-y: auto;
  }

  @media (width < 900px) {
    .choices,
    footer {
      padding-inline: 12px;
    }

    footer .row {
      gap: 2px;
    }

    .sheet {
      grid-area: choices;
      border: 0;
    }

    .on-sheet .choices,
    main:not(.on-sheet) .sheet {
      display: none;
    }
  }
</style>
