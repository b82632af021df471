<!-- @component What only the GM is reminded of: who is fleeing, handouts on show, the scene's note. -->
<script lang="ts">
  import { MonitorUp } from "@lucide/svelte";
  import { handoutsAt, storyRoutes, type Handout } from "../api/story/story";
  import { getScreen } from "../fight/screen.svelte";
  import Runners from "../morale/Runners.svelte";
  import SceneNote from "../notes/SceneNote.svelte";
  import { attempt } from "../ui/notices.svelte";

  const { table } = getScreen();
  const heldUp = $derived(handoutsAt(table).filter(({ showing }) => showing === "held-up"));

  const stop = (id: string) =>
    attempt(() => storyRoutes(table).changeHandout(id, { showing: "given" }));

  function where({ to }: Handout) {
    if (!to) return "It is on the players’ screens.";
    const names = table.seats.filter(({ id }) => to.includes(id)).map(({ name }) => name);
    return names.length ? `It is shown only to ${names.join(", ")}.` : "It is shown to nobody.";
  }
</script>

<div class="reminders">
  <Runners />
  {#each heldUp as each (each.id)}
    <section class="row" aria-label={each.title}>
      <MonitorUp size={18} color="var(--info)" />
      <div class="grow" role="status">
        <h2 class="clip">{each.title}</h2>
        <p class="muted">{where(each)}</p>
      </div>
      <button class="button quiet" onclick={() => stop(each.id)}>Stop showing it</button>
    </section>
  {/each}
  <SceneNote />
</div>

<style>
  .reminders {
    grid-area: reminders;

    @media (width >= 900px) {
      max-height: 30dvh;
      overflow-y: auto;
      border-left: 1px solid var(--line);
    }
  }

  section {
    padding: 4px 0 4px 12px;
    border-bottom: 1px solid var(--line-strong);
    background: linear-gradient(90deg, #16304a, var(--panel));
  }

  h2 {
    font-size: 13px;
  }

  p {
    font-size: 11px;
  }
</style>
