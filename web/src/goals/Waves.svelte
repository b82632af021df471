<!-- @component For the GM: the reinforcements that have yet to come, and bringing them early. -->
<script lang="ts">
  import { LogIn } from "@lucide/svelte";
  import type { GmView } from "../api/types";
  import { getScreen } from "../fight/screen.svelte";
  import Section from "../ui/Section.svelte";
  import LateShape from "./LateShape.svelte";
  import { arriveLine, names, when } from "./waves";

  const { gm }: { gm: GmView } = $props();
  const screen = getScreen();
</script>

{#if gm.waves.length}
  <Section title="Reinforcements">
    {#each gm.waves as wave (`${wave.round} ${wave.team}`)}
      <div>
        <div class="row">
          <p class="grow clip">
            <strong>{when(wave)}</strong>
            <span class="muted">· {gm.teams.find(({ id }) => id === wave.team)?.name}</span>
          </p>
          <button
            class="button"
            aria-label="Bring now: {names(wave)}"
            onclick={() => screen.run(arriveLine(wave.members))}
          >
            <LogIn /> Bring now
          </button>
        </div>
        <ul>
          {#each wave.members as { id, name, icon, at, note } (id)}
            <li class="row">
              <svg width="22" height="22" viewBox="-20 -20 40 40" aria-hidden="true">
                <LateShape {gm} team={wave.team} {icon} />
              </svg>
              <span>{name} <span class="muted">{at ? `at ${at}` : ""}</span></span>
            </li>
            {#if note}<li class="note muted">{note}</li>{/if}
          {/each}
        </ul>
      </div>
    {/each}
  </Section>
{/if}

<style>
  li {
    gap: 6px;
    font-size: 12px;
    overflow-wrap: anywhere;
  }

  svg {
    flex: none;
  }

  .note {
    padding-left: 28px;
  }
</style>
