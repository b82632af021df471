<!-- @component Asks who is surprised, and which enemies are left out until they are engaged. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { words } from "../actions/command-lines";
  import type { Opponent } from "../api/types";
  import CreatureIcon from "../creature/CreatureIcon.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { START_FIGHT } from "./actions";

  const { opponents, onclose }: { opponents: Opponent[]; onclose: () => void } = $props();
  const screen = getScreen();
  const { combatants, teams } = $derived(screen.view);

  const everyone = $derived(opponents.map(({ id }) => id));
  const remote = $derived(opponents.filter((each) => each.remote).map(({ id }) => id));
  const mixed = $derived(remote.length > 0 && remote.length < everyone.length);
  let picked = $state(untrack(() => (mixed ? remote : [])));
  const leftOut = $derived(picked.filter((id) => everyone.includes(id)));
  const fighting = $derived(everyone.filter((id) => !leftOut.includes(id)));

  const sides = $derived(
    teams.filter(({ id, party }) => party || fighting.some((foe) => combatants[foe]?.team === id)),
  );
  let chosen = $state("");
  const surprised = $derived(sides.some(({ id }) => id === chosen) ? chosen : "");

  async function onsubmit(event: Event) {
    event.preventDefault();
    const without = leftOut.length ? `without=${JSON.stringify(leftOut.join())}` : "";
    const line = words(START_FIGHT, surprised && `surprised=${surprised}`, without);
    if (await screen.run(line)) onclose();
  }
</script>

<Dialog title="Start a fight" width={440} {onclose}>
  <form class="stack" {onsubmit}>
    <fieldset>
      <legend class="caption">Who is surprised</legend>
      <div class="row wrap">
        {#each [{ id: "", name: "Nobody" }, ...sides] as { id, name } (id)}
          <button
            type="button"
            class="button"
            aria-pressed={id === surprised}
            onclick={() => (chosen = id)}
          >
            {name}
          </button>
        {/each}
      </div>
    </fieldset>

    {#if opponents.length > 1 || remote.length}
      <fieldset>
        <legend class="caption">Left out for now</legend>
        <p class="muted">They take no turns until you engage them, or they are attacked.</p>
        <div class="foes">
          {#each opponents as { id, where } (id)}
            <label class="row">
              <input type="checkbox" value={id} bind:group={picked} />
              <CreatureIcon creature={combatants[id]!} size={22} />
              <span class="grow clip">{combatants[id]!.name}</span>
              <small class="muted">{where}</small>
            </label>
          {/each}
        </div>
      </fieldset>
    {/if}

    {#if !fighting.length}
      <p class="muted" role="status">No enemy will fight until you add or engage one.</p>
    {/if}
    <div class="row wrap">
      {#if leftOut.length}
        <button type="button" class="button quiet" onclick={() => (picked = [])}>
          Leave nobody out
        </button>
      {:else if mixed}
        <button type="button" class="button quiet" onclick={() => (picked = remote)}>
          Leave out the far and unseen
        </button>
      {/if}
      <button class="button primary" disabled={screen.table.busy}>Start</button>
    </div>
  </form>
</Dialog>

<style>
  form {
    gap: 16px;
  }

  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0 0 6px;
  }

  p {
    font-size: 12px;
  }

  .foes {
    max-height: 260px;
    margin-top: 6px;
    overflow-y: auto;
  }

  label {
    min-height: var(--control);
    cursor: pointer;
  }

  input {
    flex: none;
    width: 16px;
    height: 16px;
    margin: 2px;
    accent-color: var(--amber);
  }

  small {
    flex: none;
  }

  .primary {
    margin-left: auto;
  }
</style>
