<!-- @component What a mission's scenes share: its briefing, its squad and its handouts. -->
<script lang="ts">
  import Section from "../../ui/Section.svelte";
  import { getEditing } from "../editing.svelte";
  import MissionHandouts from "./MissionHandouts.svelte";
  import Squad from "./Squad.svelte";

  const editing = getEditing();
</script>

<main aria-busy={editing.saver.busy}>
  <div>
    <Section title="Briefing">
      <textarea
        aria-label="Briefing of the mission"
        placeholder="What the squad is sent to do."
        maxlength="4000"
        bind:value={
          () => editing.whole.briefing,
          (briefing) => editing.changeMission({ briefing }, "briefing")
        }></textarea>
      <p class="muted">It is on the mission’s card, and opens a first scene that has none.</p>
    </Section>
    <Section title="Ready-made squad"><Squad /></Section>
  </div>
  <div><Section title="Handouts"><MissionHandouts /></Section></div>
</main>

<style>
  main {
    display: grid;
    grid-area: 2 / 1 / -1 / -1;
    grid-template-columns: repeat(auto-fit, minmax(min(380px, 100%), 1fr));
    align-content: start;
    align-items: start;
    gap: 12px;
    padding: 16px max(8px, 50vw - 520px);
    overflow-y: auto;

    :global(p) {
      font-size: 12px;
    }

    :global(textarea) {
      height: 92px;
      padding: 6px 8px;
      resize: vertical;
    }
  }

  div {
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--panel);
  }
</style>
