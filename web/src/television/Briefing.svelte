<!-- @component The scene's words. With no map they are large, with its name and who else is there. -->
<script lang="ts">
  import CreatureIcon from "../creature/CreatureIcon.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import ObjectIcon from "../objects/ObjectIcon.svelte";
  import Pages from "./Pages.svelte";

  const { large = false }: { large?: boolean } = $props();
  const screen = getScreen();
  const { name, scene, fight, combatants, objects } = $derived(screen.view);
  const words = $derived(scene ? fight.briefing : "The party is gathering.");
  const others = $derived(Object.entries(combatants).filter(([id]) => !screen.party.includes(id)));
</script>

{#if words || large}
  <div class={large ? "large" : "small"}>
    {#if large}<h2>{fight.name || name}</h2>{/if}
    <Pages><p>{words}</p></Pages>
    {#if large}
      <ul class="row wrap" aria-label="Also here">
        {#each others as [id, creature] (id)}
          <li class="row figure"><CreatureIcon {creature} size={48} /> {creature.name}</li>
        {/each}
        {#each Object.entries(objects) as [id, thing] (id)}
          <li class="row figure"><ObjectIcon {thing} size={40} /> {thing.name}</li>
        {/each}
      </ul>
    {/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  p {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .small {
    flex: 0 1 auto;
    max-height: 60%;
    padding: 14px 18px;
    font-size: 18px;
  }

  .large {
    justify-content: center;
    gap: 14px;
    padding: 0 0 10px 28px;
    overflow: clip;
    font-size: 22px;
    text-shadow:
      0 1px 3px #000,
      0 0 18px #000;
    animation: enter 900ms ease-out;

    p {
      max-width: 32em;
    }
  }

  h2 {
    flex: none;
    max-height: 2.2em;
    overflow: clip;
    font-size: 52px;
    letter-spacing: 0.06em;
    line-height: 1.1;
    text-transform: uppercase;
  }

  ul {
    flex: none;
    gap: 0 22px;
    max-height: 96px;
    overflow: clip;
    font-size: 17px;
  }

  li {
    gap: 4px;
    height: 48px;
  }

  @keyframes enter {
    from {
      translate: -20px;
    }
  }
</style>
