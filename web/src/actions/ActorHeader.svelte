<script lang="ts">
  import type { CreatureView } from "../api/types";
  import StatusBadge from "../creature/StatusBadge.svelte";
  import Bars from "../creature/Bars.svelte";
  import CreatureIcon from "../creature/CreatureIcon.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import ActorSwitcher from "./ActorSwitcher.svelte";

  const { id, creature }: { id: string; creature: CreatureView } = $props();
  const screen = getScreen();
  const { active, question } = $derived(screen.view);

  const role = $derived.by(() => {
    if (question) return question.count ? "Rolling" : "May react";
    if (screen.exploring) return "Exploring";
    if (active.includes(id)) return "Acting now";
    return screen.actors.includes(id) ? "Out of turn" : "Waiting";
  });
</script>

<div class="actor">
  <button class="who row" title="Open the sheet" onclick={() => screen.inspect(id)}>
    <CreatureIcon {creature} size={38} />
    <span class="grow">
      <span class="caption">{role}</span>
      <h2 class="clip">{creature.name}</h2>
    </span>
  </button>
  <Bars bars={creature.bars} />
  <div class="badges row">
    {#each creature.badges as status}<StatusBadge {status} />{/each}
  </div>
  {#if screen.actors.length > 1 && !question}<ActorSwitcher />{/if}
</div>

<style>
  .actor {
    display: grid;
    grid-area: actor;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 5px;
    contain: size;
    width: 232px;
    padding: 8px 12px;
    border-right: 1px solid var(--line);
    background: linear-gradient(var(--raised), var(--panel));

    @media (width < 900px) {
      grid-template: none / 1fr 1fr;
      align-items: center;
      gap: 0 8px;
      contain: none;
      width: auto;
      padding: 6px 10px 2px;
      border: 0;
    }
  }

  .caption {
    display: block;
  }

  h2 {
    font-size: 16px;
  }

  .who:hover h2 {
    color: var(--amber);
  }

  .badges {
    gap: 3px;
    overflow: auto;
    flex-wrap: wrap;
    align-content: start;

    @media (width < 900px) {
      &:not(:empty) {
        padding-top: 3px;
      }

      &:last-child {
        grid-column: 1 / -1;
      }
    }
  }
</style>
