<!-- @component What the players are not shown, and who is lying in wait for them. -->
<script lang="ts">
  import { Eye, Zap } from "@lucide/svelte";
  import type { GmView } from "../api/types";
  import CreatureIcon from "../creature/CreatureIcon.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import Section from "../ui/Section.svelte";
  import Switch from "../ui/Switch.svelte";

  const { secrets }: { secrets: GmView["secrets"] } = $props();
  const screen = getScreen();
  const { combatants, map } = $derived(screen.view);
  const hidden = $derived(Object.entries(combatants).filter(([, one]) => one.hidden));
  const outOfSight = $derived(secrets.unseen.length - hidden.length);

  const turn = (verb: string) => (on: boolean) => screen.run(`gm: ${verb} ${on ? "on" : "off"}`);

  async function show(select: HTMLSelectElement) {
    if (!(await screen.run(`gm: numbers ${select.value}`))) select.value = secrets.numbers.value;
  }
</script>

<Section title="Secrets">
  {#if hidden.length}
    <ul aria-label="Hidden creatures">
      {#each hidden as [id, creature] (id)}
        <li class="row">
          <button class="row grow who" onclick={() => screen.inspect(id)}>
            <CreatureIcon {creature} size={22} />
            <span class="clip">{creature.name}</span>
          </button>
          <button
            class="button quiet square"
            title="Reveal"
            aria-label="Reveal {creature.name}"
            onclick={() => screen.run(`gm: reveal ${id}`)}
          >
            <Eye />
          </button>
          {#if !creature.down && !screen.exploring}
            <button
              class="button"
              title="Reveal it, and let it act"
              aria-label="Spring {creature.name}"
              onclick={() => screen.run(`gm: spring ${id}`)}
            >
              <Zap /> Spring
            </button>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
  {#if map}
    <div class="row">
      <Switch label="Fog of war" on={secrets.fog} onchange={turn("fog")} />
      {#if secrets.fog}
        <span class="grow muted count">{outOfSight} out of sight</span>
        <button
          class="button quiet"
          title="The party forgets the ground that it has explored"
          onclick={() => screen.run("gm: fog reset")}
        >
          Reset
        </button>
      {/if}
    </div>
  {/if}
  <label class="row">
    <span class="grow">{secrets.numbers.label}</span>
    <select value={secrets.numbers.value} onchange={(event) => show(event.currentTarget)}>
      {#each secrets.numbers.choices as { value, label } (value)}
        <option {value}>{label}</option>
      {/each}
    </select>
  </label>
  {#if secrets.unseen.length || secrets.prowling}
    <Switch label="Ambushers take turns" on={secrets.prowling} onchange={turn("prowl")} />
    <p class="muted">
      {secrets.prowling
        ? "The table waits while they act, which the players may notice."
        : "The turn passes over enemies whom the party has not met."}
    </p>
  {/if}
</Section>

<style>
  p,
  .count,
  .who {
    font-size: 12px;
  }

  .count {
    text-align: right;
  }

  li {
    gap: 4px;
    padding: 2px 0;
  }

  .who {
    gap: 6px;
    min-width: 0;
    min-height: var(--control);

    &:hover {
      color: var(--amber);
    }
  }
</style>
