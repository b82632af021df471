<!-- @component Scenes in a list: those with the party in them, then the prepared, then the past. -->
<script lang="ts">
  import { UsersRound } from "@lucide/svelte";
  import type { Snippet } from "svelte";
  import { scenesAt, type SceneSummary } from "../api/scenes";
  import { getScreen } from "../fight/screen.svelte";
  import { matches } from "../text/search";
  import SceneThumbnail from "./SceneThumbnail.svelte";
  import { namesOf } from "./travel";

  interface Props {
    scenes: SceneSummary[];
    /** How many are shown before the rest are asked for. */
    atFirst: number;
    actions: Snippet<[SceneSummary]>;
  }
  const { scenes, atFirst, actions }: Props = $props();
  const { table } = getScreen();
  const { onTable } = $derived(scenesAt(table));
  let search = $state("");
  let all = $state(false);

  const found = $derived.by(() => {
    const fitting = scenes.filter(({ name, briefing }) => matches(search, name, briefing));
    const ordered = [
      ...fitting.filter(({ id }) => id === onTable),
      ...fitting.filter(({ party }) => party.length),
      ...fitting.filter(({ entered }) => !entered),
      ...fitting.toReversed(),
    ];
    return [...new Set(ordered)];
  });

  function facts({ has_map, fog, others, entered, fighting }: SceneSummary) {
    const all = [
      has_map ? (fog ? "Map under fog" : "Map") : "No map",
      others && `${others} ${others > 1 ? "creatures" : "creature"}`,
      !entered && fighting && "Opens with a fight",
    ];
    return all.filter(Boolean).join(" · ");
  }
</script>

{#if scenes.length > atFirst}
  <input type="search" aria-label="Search the scenes" placeholder="Search" bind:value={search} />
{/if}
<ul class="stack">
  {#each all ? found : found.slice(0, atFirst) as scene (scene.id)}
    {const { id, name, briefing, party, entered, fighting } = $derived(scene)}
    <li class="row wrap" aria-label={name} aria-current={id === onTable}>
      <div class="about row">
        <SceneThumbnail {scene} />
        <div class="grow">
          <div class="title row wrap">
            <strong class="clip">{name}</strong>
            {#if id === onTable}<span class="tag now">On the table</span>{/if}
            {#if !entered}
              <span class="tag">Not entered</span>
            {:else if fighting}
              <span class="tag fight">Fight on</span>
            {/if}
          </div>
          <p class="clip muted" title={briefing}>
            {facts(scene)}{briefing && ` · ${briefing}`}
          </p>
          {#if party.length}
            <p class="party row"><UsersRound size={13} /> {namesOf(party)}</p>
          {/if}
        </div>
      </div>
      <div class="actions row">{@render actions(scene)}</div>
    </li>
  {:else}
    <li class="muted">Nothing matches “{search}”.</li>
  {/each}
</ul>
{#if !all && found.length > atFirst}
  <div>
    <button class="button quiet" onclick={() => (all = true)}>Show all {found.length}</button>
  </div>
{/if}

<style>
  li {
    padding: 8px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--panel);

    &[aria-current="true"] {
      border-color: var(--line-strong);
      background: var(--raised);
    }
  }

  .about {
    flex: 1 1 300px;
    gap: 12px;
  }

  .title {
    gap: 2px 8px;
  }

  strong {
    font: 600 15px var(--display);
  }

  p {
    font-size: 12px;
  }

  .party {
    gap: 6px;
    color: var(--team-0);
  }

  .now {
    border-color: var(--info);
    color: var(--info);
  }

  .fight {
    border-color: var(--bad);
    color: var(--bad);
  }

  .actions {
    gap: 4px;
    margin-left: auto;
  }
</style>
