<!-- @component A creature's portrait, name, bars and statuses. -->
<script lang="ts">
  import type { CreatureView } from "../api/types";
  import BarChanges from "../creature/BarChanges.svelte";
  import CreatureIcon from "../creature/CreatureIcon.svelte";
  import { teamLook } from "../creature/teams";
  import { getScreen } from "../fight/screen.svelte";
  import CardImpacts from "../impacts/CardImpacts.svelte";
  import Icon from "../ui/Icon.svelte";
  import Meters from "./Meters.svelte";

  interface Props {
    id: string;
    creature: CreatureView;
    /** A shorter one than its own. */
    name?: string;
  }
  const { id, creature, name }: Props = $props();
  const screen = getScreen();
</script>

<li
  class={["row", { down: creature.down }]}
  style:--team={teamLook(screen.view, creature.team).colour}
  aria-current={!screen.exploring && screen.view.active.includes(id)}
>
  <CreatureIcon {creature} size={52} />
  <div class="grow">
    <p class="name figure clip">{name ?? creature.name}</p>
    <p class="statuses row">
      {#each creature.badges.slice(0, 5) as { icon, label, harmful }}
        <span class={["row", { harmful }]} role="img" aria-label={label}>
          <Icon word={icon} size={13} />
        </span>
      {/each}
    </p>
    <Meters bars={creature.bars} />
  </div>
  <svg class="changes" aria-hidden="true"><BarChanges {id} /></svg>
  <CardImpacts {id} size={52} --radius="10px" />
</li>

<style>
  li {
    position: relative;
    gap: 6px;
    padding: 6px 12px 6px 6px;
    border: 1px solid #ffffff14;
    border-radius: 10px;
    background: var(--pane);
    container-type: inline-size;

    &[aria-current="true"] {
      border-color: var(--team);
      box-shadow: 0 0 18px -4px var(--team);
    }

    > :global(svg:first-child) {
      width: min(52px, 28cqw);
    }
  }

  .name {
    font-size: 17px;
  }

  .statuses {
    position: absolute;
    top: -9px;
    right: 8px;
    gap: 2px;
  }

  span {
    padding: 3px;
    border: 1px solid;
    border-radius: 50%;
    background: var(--void);
    color: var(--info);
  }

  .harmful {
    color: var(--bad);
  }

  .down {
    color: var(--muted);
  }

  .changes {
    position: absolute;
    top: 50%;
    left: 32px;
    width: 1px;
    height: 1px;
    overflow: visible;
  }
</style>
