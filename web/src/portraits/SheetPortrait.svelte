<!-- @component The picture on a creature's sheet, which the GM or its player presses to change it. -->
<script lang="ts">
  import { ImagePlus } from "@lucide/svelte";
  import { portraitAt, setPortrait } from "../api/portraits.svelte";
  import type { CreatureView } from "../api/types";
  import CreatureIcon from "../creature/CreatureIcon.svelte";
  import { teamLook } from "../creature/teams";
  import { getScreen } from "../fight/screen.svelte";
  import PortraitDialog from "./PortraitDialog.svelte";

  const { id, creature, away }: { id: string; creature: CreatureView; away?: true } = $props();
  const screen = getScreen();
  const current = portraitAt(() => creature.portrait);
  const size = $derived(creature.portrait ? 72 : 42);
  const mayChange = $derived(
    !away && (screen.view.gm || screen.table.seat?.combatants.includes(id)),
  );
  let choosing = $state(false);

  function choose() {
    screen.inspect(id); // or the sheet would follow the turn, and take the dialog with it
    choosing = true;
  }
</script>

{#if mayChange}
  <button title="Change the portrait" aria-label="Change the portrait" onclick={choose}>
    <CreatureIcon {creature} {size} />
    <span><ImagePlus size={11} /></span>
  </button>
{:else}
  <CreatureIcon {creature} {size} />
{/if}

{#if choosing}
  <PortraitDialog
    name={creature.name}
    current={current.url}
    shape={teamLook(screen.view, creature.team).shape}
    alike={screen.view.gm?.alike[id]}
    save={(picture, whole_kind) => setPortrait(screen.table, { who: id, picture, whole_kind })}
    onclose={() => (choosing = false)}
  />
{/if}

<style>
  button {
    position: relative;
    display: grid;
    flex: none;
  }

  span {
    position: absolute;
    right: -2px;
    bottom: -2px;
    display: grid;
    padding: 3px;
    border: 1px solid var(--amber-line);
    border-radius: 50%;
    background: var(--panel);
    color: var(--amber);

    button:hover & {
      background: var(--amber);
      color: var(--on-amber);
    }
  }
</style>
