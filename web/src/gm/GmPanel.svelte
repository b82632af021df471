<script lang="ts">
  import { BookOpen, DoorOpen, Scale, UserPen, UserPlus, UsersRound } from "@lucide/svelte";
  import type { GmView } from "../api/types";
  import AddCharacter from "../characters/AddCharacter.svelte";
  import CreatureIcon from "../creature/CreatureIcon.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import DeclareVictory from "../goals/DeclareVictory.svelte";
  import Waves from "../goals/Waves.svelte";
  import { compendiumLink } from "../route.svelte";
  import { subjectOf } from "../simulator/dialog.svelte";
  import SimulatorButton from "../simulator/SimulatorButton.svelte";
  import Narrate from "../story/Narrate.svelte";
  import Triggers from "../triggers/Triggers.svelte";
  import { attempt } from "../ui/notices.svelte";
  import Section from "../ui/Section.svelte";
  import Switch from "../ui/Switch.svelte";
  import AddCreature from "./AddCreature.svelte";
  import GmOffer from "./GmOffer.svelte";
  import ImprovisingTools from "./ImprovisingTools.svelte";
  import GameOptions from "./GameOptions.svelte";
  import Secrets from "./Secrets.svelte";
  import StandInDialog from "./StandInDialog.svelte";
  import { doorAction, END_FIGHT, START_FIGHT } from "./actions";
  import LookChoice from "../map/looks/LookChoice.svelte";
  import Morale from "../morale/Morale.svelte";
  import GmNote from "../notes/GmNote.svelte";
  import ObjectsPanel from "../objects/ObjectsPanel.svelte";
  import RecapButton from "../story/RecapButton.svelte";
  import StandingAnswers from "../waiting/StandingAnswers.svelte";

  const { gm }: { gm: GmView } = $props();
  const screen = getScreen();
  const { by_hand, combatants, map } = $derived(screen.view);
  const doors = $derived(map && doorAction(map));
  // The bar at the top starts and ends fights.
  const offers = $derived(gm.offers.filter(({ head }) => ![START_FIGHT, END_FIGHT].includes(head)));
  let dialog = $state<"add" | "stand-in" | "characters" | "rulings">();
  const onclose = () => (dialog = undefined);
</script>

<div class="panel">
  <Section title={screen.exploring ? "This scene" : "This fight"}>
    {#if gm.notes.scene}<GmNote text={gm.notes.scene} />{/if}
    <div class="row wrap">
      <button class="button" onclick={() => (dialog = "add")}><UserPlus /> Add a creature</button>
      {#if doors?.targets?.length}
        <button class="button" onclick={() => screen.choose(doors)}><DoorOpen /> Doors</button>
      {/if}
      {#if screen.exploring ? screen.view.scene : !screen.view.over}
        <SimulatorButton subject={() => subjectOf(screen.view)} />
      {/if}
      {#each offers as offer}<GmOffer {offer} />{/each}
      <DeclareVictory {gm} />
    </div>
  </Section>

  <Waves {gm} />

  <Morale {gm} />

  <Section title="Improvise">
    <div class="row wrap">
      <ImprovisingTools {gm} />
      {#if gm.improvising.stand_in.length}
        <button class="button" onclick={() => (dialog = "stand-in")}>
          <UserPen /> Make up an enemy
        </button>
      {/if}
    </div>
    {#if map}<LookChoice look={map.look} onchange={(look) => screen.run(`gm: look ${look}`)} />{/if}
  </Section>

  <Narrate handouts={gm.handouts} />

  <Triggers triggers={gm.triggers} />

  <ObjectsPanel />

  <Secrets secrets={gm.secrets} />

  <Section title="The table">
    <Switch
      label="Ask for dice rolled by hand"
      on={by_hand}
      onchange={(by_hand) => attempt(() => screen.table.api.change({ by_hand }))}
    />
    <div class="row wrap">
      {#if gm.options.length}
        <button class="button" onclick={() => (dialog = "rulings")}><Scale /> Rulings</button>
      {/if}
      <button class="button" onclick={() => (dialog = "characters")}>
        <UsersRound /> Characters
      </button>
      <StandingAnswers of="gm" />
      <RecapButton />
      <a class="button" href={compendiumLink(screen.view.rules)} target="_blank">
        <BookOpen /> Compendium
      </a>
    </div>
  </Section>

  <Section title="Override a creature">
    <p class="muted">
      Damage, heal or change anyone from their sheet.{map
        ? " Drag a token to put it anywhere."
        : ""}
    </p>
    <div class="creatures">
      {#each Object.entries(combatants) as [id, creature] (id)}
        <button class="row" onclick={() => screen.inspect(id)}>
          <CreatureIcon {creature} size={22} />
          <span class="clip">{creature.name}</span>
        </button>
      {/each}
    </div>
  </Section>
</div>

{#if dialog === "add"}
  <AddCreature templates={gm.templates} {onclose} />
{:else if dialog === "stand-in"}
  <StandInDialog blanks={gm.improvising.stand_in} {onclose} />
{:else if dialog === "characters"}
  <AddCharacter {onclose} />
{:else if dialog === "rulings"}
  <GameOptions options={gm.options} {onclose} />
{/if}

<style>
  .panel {
    overflow-y: auto;
  }

  p {
    font-size: 12px;
  }

  .creatures {
    display: grid;
    grid-template-columns: 1fr 1fr;

    button {
      gap: 6px;
      height: calc(var(--control) - 2px);
      padding: 0 4px;
      border-radius: var(--radius);
      font-size: 12px;

      &:hover {
        background: var(--amber-wash);
        color: var(--amber);
      }
    }
  }
</style>
