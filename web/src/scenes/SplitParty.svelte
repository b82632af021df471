<!-- @component At the GM's table: a press for each other scene that has some of the party in it. -->
<script lang="ts">
  import { Clapperboard } from "@lucide/svelte";
  import { scenesAt } from "../api/scenes";
  import { getScreen } from "../fight/screen.svelte";
  import { cutTo, namesOf } from "./travel";

  const screen = getScreen();
  const { scenes, onTable } = $derived(scenesAt(screen.table));
  const groups = $derived(scenes.filter(({ id, party }) => party.length && id !== onTable));
</script>

{#if groups.length && !screen.view.elsewhere}
  <nav class="row" aria-label="The rest of the party">
    {#each groups as scene (scene.id)}
      <button class="button quiet" onclick={() => cutTo(screen, scene)}>
        <Clapperboard /> Cut to {scene.name}
        <span class="muted">{namesOf(scene.party)}</span>
      </button>
    {/each}
  </nav>
{/if}

<style>
  nav {
    flex: none;
    padding: 2px 4px;
    overflow-x: auto;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }

  span {
    font: 12px var(--body);
  }
</style>
