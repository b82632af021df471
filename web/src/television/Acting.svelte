<!-- @component Whose turn it is or, where a whole team takes one, which of them acted last. -->
<script lang="ts">
  import CreatureIcon from "../creature/CreatureIcon.svelte";
  import StatusBadge from "../creature/StatusBadge.svelte";
  import { teamLook } from "../creature/teams";
  import { getScreen } from "../fight/screen.svelte";
  import Meters from "./Meters.svelte";

  const screen = getScreen();
  const { active, waiting_for, combatants, turns, log } = $derived(screen.view);
  const lastToAct = $derived.by(() => {
    const began = log.findLastIndex(({ kind, undone }) => kind === "turn" && !undone);
    return log.slice(began + 1).findLast(({ who, undone }) => !undone && active.includes(who!))
      ?.who;
  });
  const id = $derived(waiting_for ?? (active.length > 1 ? lastToAct : active[0]));
  const creature = $derived(combatants[id ?? active[0] ?? ""]);
  const team = $derived(turns.find(({ current }) => current)?.label);
</script>

{#if creature}
  {#key id}
    <section aria-label="Acting" style:--team={teamLook(screen.view, creature.team).colour}>
      {#if id}
        <CreatureIcon {creature} size={116} />
      {:else}
        <div class="several">
          {#each active.slice(0, 4) as each (each)}
            <CreatureIcon creature={combatants[each]!} size={56} />
          {/each}
        </div>
      {/if}
      <div class="stack">
        <p class="lead">{waiting_for ? "Waiting for" : "Now acting"}</p>
        <h2>{id ? creature.name : team}</h2>
        {#if id}
          <Meters bars={creature.bars} />
          <p class="badges row wrap">
            {#each creature.badges as status}<StatusBadge {status} />{/each}
          </p>
        {/if}
      </div>
    </section>
  {/key}
{/if}

<style>
  section {
    display: grid;
    flex: none;
    grid-template-columns: 116px minmax(0, 1fr);
    align-items: center;
    gap: 8px;
    padding: 10px 14px 10px 6px;
    background-image: radial-gradient(
      circle at 64px 50%,
      color-mix(in srgb, var(--team) 30%, transparent),
      #0000 150px
    );

    > :global(*) {
      animation: enter 350ms ease-out;
    }
  }

  .several {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }

  .stack {
    gap: 4px;
  }

  .lead {
    color: var(--team);
    font: 600 13px var(--display);
    letter-spacing: 0.14em;
    text-transform: uppercase;
  }

  h2 {
    max-height: 3.3em;
    overflow: clip;
    font-size: 23px;
    text-wrap: balance;
    line-height: 1.1;
  }

  .badges {
    gap: 3px;
    zoom: 1.2;
  }

  @keyframes enter {
    from {
      translate: 14px;
    }
  }
</style>
