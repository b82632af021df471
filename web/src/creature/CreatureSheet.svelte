<script lang="ts">
  import { X } from "@lucide/svelte";
  import type { CreatureView } from "../api/types";
  import { getScreen } from "../fight/screen.svelte";
  import Overrides from "../gm/Overrides.svelte";
  import SheetPortrait from "../portraits/SheetPortrait.svelte";
  import OriginTag from "../ui/OriginTag.svelte";
  import Section from "../ui/Section.svelte";
  import StatusBadge from "./StatusBadge.svelte";
  import Bars from "./Bars.svelte";
  import Checks from "./Checks.svelte";
  import Gauge from "./Gauge.svelte";
  import Sides from "./Sides.svelte";
  import WeaponsAndPowers from "./WeaponsAndPowers.svelte";
  import GmNote from "../notes/GmNote.svelte";
  import StandingAnswers from "../waiting/StandingAnswers.svelte";

  /** One who is `away` is not in this scene, so no command can name it. */
  const { id, creature, away }: { id: string; creature: CreatureView; away?: true } = $props();
  const screen = getScreen();
  const { teams } = $derived(screen.view);
  const gm = $derived(away ? null : screen.view.gm);
  const team = $derived(teams.find((team) => team.id === creature.team));
  const rolls = $derived(gm || (!away && screen.mine.includes(id)));
  const exploring = $derived(screen.view.phase === "exploring");
  const secret = $derived(
    creature.hidden ? "hidden" : gm?.secrets.unseen.includes(id) && "out of the party’s sight",
  );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard scrolls it) -->
<article aria-label="Sheet" tabindex="0">
  <header class="stack">
    <div class="row">
      <SheetPortrait {id} {creature} {away} />
      <div class="grow">
        <h2>{creature.name}</h2>
        <p class="muted">
          {[team?.name, creature.at, secret].filter(Boolean).join(" · ")} ·
          <code title="Its name in a command">{id}</code>
        </p>
      </div>
      <OriginTag origin={creature.origin} />
    </div>
    {#if creature.about}<p class="muted">{creature.about}</p>{/if}
    {#if gm?.notes.creatures[id]}<GmNote text={gm.notes.creatures[id]} />{/if}
    <Bars bars={creature.bars} />
    {#each creature.badges as status}
      <div class="row">
        <p class="grow muted"><StatusBadge {status} /> {status.help} <em>{status.ends}</em></p>
        {#if gm && status.id !== creature.aside}
          <button
            class="button quiet square"
            title="Clear"
            aria-label="Clear {status.label}"
            onclick={() => screen.run(`gm: clear ${id} ${JSON.stringify(status.id)}`)}
          >
            <X />
          </button>
        {/if}
      </div>
    {/each}
    <Sides {id} {creature} />
  </header>

  {#if gm}<Section title="GM's word"><Overrides {id} {creature} {gm} /></Section>{/if}
  {#if rolls && exploring}<Checks {id} {creature} />{/if}
  {#if creature.weapons.length}<Section title="Weapons">
      <WeaponsAndPowers cards={creature.weapons} />
    </Section>{/if}
  {#if creature.powers.length}<Section title="Powers">
      <WeaponsAndPowers cards={creature.powers} />
    </Section>{/if}
  {#if rolls && !exploring}<Checks {id} {creature} />{/if}

  {#if rolls}
    <Section title="Reactions"><div><StandingAnswers of={id} /></div></Section>
  {/if}

  <Section title="Figures">
    {#if !creature.sheet.length}<p class="muted">The GM keeps these secret.</p>{/if}
    <div class="gauges row wrap">
      {#each [...creature.budget, ...creature.supplies] as gauge}<Gauge {gauge} />{/each}
    </div>
    <dl>
      {#each creature.sheet as { label, value }}
        <div class="row">
          <dt class="grow muted">{label}</dt>
          <dd class="figure">{value}</dd>
        </div>
      {/each}
    </dl>
  </Section>
</article>

<style>
  article {
    overflow-y: auto;
    font-size: 12px;
  }

  header {
    padding: 12px;
  }

  h2 {
    font-size: 17px;
  }

  em {
    display: block;

    &::first-letter {
      text-transform: uppercase;
    }
  }

  .gauges {
    align-items: start;
    column-gap: 16px;
  }

  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 3px 20px;
  }
</style>
