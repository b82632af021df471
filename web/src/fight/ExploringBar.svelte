<!-- @component In place of the turn order with no fight on: the party, and the GM's ways to lead it. -->
<script lang="ts">
  import { Footprints, Hand } from "@lucide/svelte";
  import { MediaQuery } from "svelte/reactivity";
  import CreatureIcon from "../creature/CreatureIcon.svelte";
  import { shortNames } from "../creature/names";
  import { pressable } from "../creature/pressable";
  import { partyMoveAction } from "../gm/actions";
  import GmOffer from "../gm/GmOffer.svelte";
  import { narrow } from "../browser/narrow";
  import NextSceneButton from "../scenes/NextSceneButton.svelte";
  import { getScreen } from "./screen.svelte";

  // The GM's buttons need the room, and then two of them give up their words.
  const tight = new MediaQuery("width < 1200px");

  const screen = getScreen();
  const { combatants, gm, map, held, scene, elsewhere } = $derived(screen.view);
  const names = $derived(shortNames(combatants));
  const start = $derived(gm?.offers.find(({ group }) => group === "start"));
</script>

<div class="bar row">
  {#if !(gm ? tight : narrow).current}
    <p class="caption">Exploring</p>
    <ul class="row grow" aria-label="The party here">
      {#each screen.party as id (id)}
        {const creature = $derived(combatants[id]!)}
        <li>
          <button
            class={["member row", { down: creature.down, chosen: id === screen.walking.walker }]}
            title={creature.name}
            {...pressable(screen, id)}
          >
            <CreatureIcon {creature} size={24} />
            <span class={{ unseen: gm && screen.party.length > 2 }}>{names[id]}</span>
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  {#if gm && map && !elsewhere}
    <button
      class="button"
      title="Walk everyone to a square"
      aria-pressed={screen.aim.action === partyMoveAction}
      onclick={() => screen.choose(partyMoveAction)}
    >
      <Footprints /> <span class={{ unseen: tight.current }}>Move party</span>
    </button>
    <button
      class={["button", { primary: held }]}
      title={held ? "Let the players move again" : "Keep the players from moving"}
      onclick={() => screen.run(`gm: hold ${held ? "off" : "on"}`)}
    >
      <Hand />
      <span class={{ unseen: tight.current }}>{held ? "Release" : "Hold"}</span>
    </button>
  {/if}
  {#if start && scene}<GmOffer offer={start} />{/if}
  {#if gm && !elsewhere}<NextSceneButton primary={screen.view.fight.ended} />{/if}
</div>

<style>
  .bar {
    grid-area: order;
    justify-content: safe end;
    gap: 6px;
    padding: 4px;
    overflow-x: auto;
    scrollbar-width: none;

    @media (width < 900px) {
      justify-content: safe center;
    }

    > :global(.button) {
      flex: none;
    }
  }

  ul {
    gap: 2px;
    padding: 0 6px;
    overflow-x: auto;
    scrollbar-width: none;
  }

  .member {
    position: relative;
    gap: 4px;
    height: 38px;
    padding: 0 6px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    color: var(--muted);
    font: 600 12px/1.15 var(--display);
    white-space: nowrap;

    &:hover {
      background: var(--amber-wash);
    }
  }

  .chosen {
    border-color: var(--line-strong);
    background: var(--raised);
    color: var(--text);
  }

  .down {
    opacity: 0.55;
  }
</style>
