<!-- @component A creature's abilities and skills, each of which rolls when it is pressed. -->
<script lang="ts">
  import type { CheckView, CreatureView } from "../api/types";
  import { getScreen } from "../fight/screen.svelte";
  import Section from "../ui/Section.svelte";

  const { id, creature }: { id: string; creature: CreatureView } = $props();
  const screen = getScreen();

  let checks = $state.raw<CheckView[]>([]);
  let rolled = $state<number>();
  // The sheet hides the log, so it repeats the entry.
  const result = $derived(screen.view.log.find(({ number }) => number === rolled));

  const bearing = $derived(JSON.stringify([creature.statuses, creature.sheet, creature.budget]));
  $effect(() => {
    void bearing;
    let current = true;
    screen.table.api
      .checks(id)
      .then((found) => current && (checks = found))
      .catch(() => {}); // the page already says when the table is out of reach
    return () => (current = false);
  });

  async function roll({ line, label }: CheckView) {
    if (await screen.run(line, label)) rolled = screen.table.news[0]?.number;
  }
</script>

{#if checks.length}
  <Section title="Roll a check">
    <p class={{ muted: !result || result.undone }} role="status">
      {result && !result.undone ? result.text : "Press one to roll it."}
    </p>
    {#each ["ability", "skill"] as kind}
      {const group = $derived(checks.filter((check) => check.kind === kind))}
      {#if group.length}
        <div class={kind}>
          {#each group as check (check.line)}
            <button class="row" onclick={() => roll(check)}>
              <span class="grow clip">{check.label}</span>
              <span class="figure">{check.bonus}</span>
            </button>
          {/each}
        </div>
      {/if}
    {/each}
  </Section>
{/if}

<style>
  p {
    position: sticky;
    top: 0;
    z-index: 1;
    display: grid;
    align-items: center;
    min-height: 3em;
    background: var(--panel);
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(112px, 1fr));
    gap: 3px;
  }

  button {
    min-height: calc(var(--control) - 4px);
    padding: 0 7px;
    border-radius: var(--radius);
    background: var(--raised);
    text-align: left;

    &:hover {
      background: var(--amber-wash);
    }
  }

  .ability button {
    font-weight: 600;
  }

  .figure {
    color: var(--amber);
  }
</style>
