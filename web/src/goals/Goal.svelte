<!-- @component The scene's goal, and a checklist of how it is going. -->
<script lang="ts">
  import { Circle, CircleCheck, CircleX, EyeOff, Shield, Target } from "@lucide/svelte";
  import { getScreen } from "../fight/screen.svelte";

  const MARKS = { open: Circle, met: CircleCheck, failed: CircleX };
  const SAID = { open: "", met: "Done: ", failed: "Failed: " };

  const screen = getScreen();
  const { task, objectives } = $derived(screen.view.fight);
</script>

{#if task || objectives.length}
  <section aria-label="The goal">
    <p class={["row", { spare: objectives.length }]}>
      <Target size="1.15em" />
      {task || "Goal"}
    </p>
    <ul>
      {#each objectives as { way, text, progress, instead, unseen }}
        {const Mark = $derived(way === "protect" && progress === "open" ? Shield : MARKS[progress])}
        <li class={["row", progress]}>
          {#if instead}<em>or</em>{/if}
          <Mark size="1.1em" />
          <span><span class="unseen">{SAID[progress]}</span>{text}</span>
          {#if unseen}
            <span class="row muted" title="The players have not seen it">
              <EyeOff size="1em" />
            </span>
          {/if}
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section,
  ul {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 1.2em;
  }

  section {
    flex: none;
    max-height: 5.6em;
    padding: 0.45em 14px;
    overflow-y: auto;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
    font-size: 13px;
    overflow-wrap: anywhere;

    @media (width < 900px) {
      padding: 3px 12px;
      font-size: 11.5px;
    }

    :global(svg) {
      flex: none;
    }
  }

  p,
  li {
    gap: 0.4em;
  }

  p {
    color: var(--amber);
    font-weight: 600;
  }

  /* A phone has these words in the bar at the top, unless it is too short for a title there. */
  @media (width < 900px) and (height >= 760px) {
    .spare {
      display: none;
    }
  }

  em {
    margin-right: 0.7em;
    color: var(--muted);
  }

  .met {
    color: var(--good);
  }

  .failed {
    color: var(--bad);
  }
</style>
