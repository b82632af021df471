<!-- @component On a phone, in place of the actions: the targets, the forecast, and the way to confirm. -->
<script lang="ts">
  import { Check } from "@lucide/svelte";
  import CreatureIcon from "../creature/CreatureIcon.svelte";
  import { shortNames } from "../creature/names";
  import { getScreen } from "../fight/screen.svelte";
  import Forecast from "./Forecast.svelte";
  import { helpFor, type Action } from "./command-lines";
  import AimedOdds from "../odds/AimedOdds.svelte";
  import TeamButtons from "./TeamButtons.svelte";
  import ObjectIcon from "../objects/ObjectIcon.svelte";

  const { action }: { action: Action } = $props();
  const screen = getScreen();
  const { aim } = screen;
  const { pointed, preview, tapped } = $derived(aim);
  const { combatants, objects } = $derived(screen.view);
  const names = $derived(shortNames(combatants));
  const help = $derived(helpFor(action));
  const listed = $derived(action.takes === "creature" ? [...aim.targets] : []);
</script>

<div class="aiming">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard scrolls it) -->
  <div class="reading stack" role="group" aria-label="Forecast" tabindex="0">
    {#if pointed && preview}
      <Forecast target={pointed.target} {preview} />
    {:else}
      {#if action.several}<TeamButtons />{/if}
      {#if listed.length}
        <div class="row wrap" role="group" aria-label="Targets">
          {#each listed as id (id)}
            {#if screen.named(id)}
              <button
                class="button"
                data-repeats="touch"
                aria-pressed={action.several ? aim.chosen.includes(id) : undefined}
                onclick={({ currentTarget }) => screen.pick(id, currentTarget)}
              >
                {#if combatants[id]}
                  <CreatureIcon creature={combatants[id]} size={24} />
                  {names[id]}
                {:else if objects[id]}
                  <ObjectIcon thing={objects[id]} size={24} />
                  {objects[id].name}
                {/if}
              </button>
            {/if}
          {/each}
        </div>
      {/if}
      {#if help}<p class="muted">{help}</p>{/if}
      <AimedOdds />
    {/if}
  </div>
  {#if aim.whole || tapped}
    <div class="finish row">
      {#if tapped && listed.length > 1}
        <button class="button" onclick={() => aim.untap()}>Another target</button>
      {/if}
      <button
        class="button primary"
        data-repeats="touch"
        disabled={!!preview?.reason || screen.table.busy}
        onclick={() => screen.confirm(tapped)}
      >
        <Check />
        {action.confirm ?? "Confirm"}
      </button>
    </div>
  {/if}
</div>

<style>
  .aiming {
    display: grid;
    grid-area: offers;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  .reading {
    padding: 8px 12px;
    overflow-y: auto;
  }

  .finish {
    --control: 44px;
    padding: 4px 10px 6px;
  }

  .primary {
    flex: 1;
  }
</style>
