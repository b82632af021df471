<script lang="ts">
  import { BookOpen, DoorOpen, Scale, UserPen, UserPlus, UsersRound } from "@lucide/svelte";
  import type { GmView } from "../api/shapes";
  import AddCharacter from "../characters/AddCharacter.svelte";
  import Emblem from "../creature/Emblem.svelte";
  import { getDesk } from "../fight/desk.svelte";
  import { compendiumLink } from "../route.svelte";
  import HowHard from "../simulator/HowHard.svelte";
  import { attempt } from "../ui/notices.svelte";
  import Section from "../ui/Section.svelte";
  import Switch from "../ui/Switch.svelte";
  import AddCreature from "./AddCreature.svelte";
  import GmOffer from "./GmOffer.svelte";
  import ImprovisingTools from "./ImprovisingTools.svelte";
  import Rulings from "./Rulings.svelte";
  import Secrets from "./Secrets.svelte";
  import StandIn from "./StandIn.svelte";
  import { doorAction } from "./actions";

  const { gm }: { gm: GmView } = $props();
  const desk = getDesk();
  const { by_hand, combatants, map } = $derived(desk.view);
  const doors = $derived(map && doorAction(map));
  let dialog = $state<"add" | "stand-in" | "characters" | "rulings">();
  const onclose = () => (dialog = undefined);
</script>

<div class="panel">
  <Section title="This fight">
    <div class="row wrap">
      <button class="button" onclick={() => (dialog = "add")}><UserPlus /> Add a creature</button>
      {#if doors?.targets?.length}
        <button class="button" onclick={() => desk.choose(doors)}><DoorOpen /> Doors</button>
      {/if}
      {#if !desk.view.over && !desk.view.fight.ended}
        <HowHard subject={() => ({ campaign: desk.view.id })} />
      {/if}
      {#each gm.offers as offer}<GmOffer {offer} />{/each}
    </div>
  </Section>

  <Section title="Improvise">
    <div class="row wrap">
      <ImprovisingTools {gm} />
      {#if gm.improvising.stand_in.length}
        <button class="button" onclick={() => (dialog = "stand-in")}>
          <UserPen /> Make up an enemy
        </button>
      {/if}
    </div>
  </Section>

  <Secrets secrets={gm.secrets} />

  <Section title="The table">
    <Switch
      label="Ask for dice rolled by hand"
      on={by_hand}
      onchange={(by_hand) => attempt(() => desk.table.api.change({ by_hand }))}
    />
    <div class="row wrap">
      {#if gm.options.length}
        <button class="button" onclick={() => (dialog = "rulings")}><Scale /> Rulings</button>
      {/if}
      <button class="button" onclick={() => (dialog = "characters")}>
        <UsersRound /> Characters
      </button>
      <a class="button" href={compendiumLink(desk.view.rules)} target="_blank">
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
        <button class="row" onclick={() => desk.inspect(id)}>
          <Emblem {creature} size={22} />
          <span class="clip">{creature.name}</span>
        </button>
      {/each}
    </div>
  </Section>
</div>

{#if dialog === "add"}
  <AddCreature templates={gm.templates} {onclose} />
{:else if dialog === "stand-in"}
  <StandIn blanks={gm.improvising.stand_in} {onclose} />
{:else if dialog === "characters"}
  <AddCharacter {onclose} />
{:else if dialog === "rulings"}
  <Rulings options={gm.options} {onclose} />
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
