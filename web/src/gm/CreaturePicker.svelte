<!-- @component Picks some creatures. -->
<script lang="ts">
  import { partyAt } from "../api/party";
  import CreatureIcon from "../creature/CreatureIcon.svelte";
  import { getScreen } from "../fight/screen.svelte";

  let { among, who = $bindable() }: { among: string[]; who: string[] } = $props();
  const screen = getScreen();
  const members = $derived(
    partyAt(screen.table).map(({ id, creature }) => [id, creature] as const),
  );
  const combatants = $derived({ ...Object.fromEntries(members), ...screen.view.combatants });
</script>

<fieldset>
  <legend class="caption">Who</legend>
  <div>
    {#each among.filter((id) => combatants[id]) as id (id)}
      <label class="row">
        <input type="checkbox" value={id} bind:group={who} />
        <CreatureIcon creature={combatants[id]!} size={22} />
        <span class="grow">{combatants[id]!.name}</span>
      </label>
    {/each}
  </div>
  <button type="button" class="button quiet" onclick={() => (who = who.length ? [] : among)}>
    {who.length ? "Clear all" : "Pick all"}
  </button>
</fieldset>

<style>
  fieldset {
    position: relative;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0 0 8px;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    gap: 0 8px;
    max-height: 200px;
    overflow-y: auto;
  }

  label {
    gap: 6px;
    min-height: var(--control);
    line-height: 1.15;
    cursor: pointer;
  }

  input {
    flex: none;
    width: 16px;
    height: 16px;
    margin: 2px;
    accent-color: var(--amber);
  }

  button {
    position: absolute;
    top: -28px;
    right: 0;
    height: 26px;
    font-size: 12px;
  }
</style>
