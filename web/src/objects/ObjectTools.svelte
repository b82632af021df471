<!-- @component On an object's card, what only the GM knows of it and can do to it. -->
<script lang="ts">
  import { Eye, EyeOff, Move, RotateCcw, Trash2 } from "@lucide/svelte";
  import type { ObjectView } from "../api/types";
  import { getScreen } from "../fight/screen.svelte";
  import { moveAction } from "../gm/actions";
  import GmNote from "../notes/GmNote.svelte";
  import { isDoorLock } from "./objects.svelte";

  const { id, thing, onclose }: { id: string; thing: ObjectView; onclose: () => void } = $props();
  const screen = getScreen();
  const facts = $derived(
    Object.entries({
      Check: thing.check,
      Unlocks: thing.door && `The door at ${thing.door}`,
      [thing.state === "used" ? "Held" : "Holds"]: thing.loot.join(", "),
    }).filter(([, value]) => value),
  );
  let damage = $state("");

  function onsubmit(event: Event) {
    event.preventDefault();
    screen.run(`gm: damage ${id} ${JSON.stringify(damage)}`);
  }

  function move() {
    screen.choose(moveAction(id, thing.name));
    onclose();
  }
</script>

<div class="tools stack">
  {#if thing.note}<GmNote text={thing.note} />{/if}
  {#if facts.length}
    <dl>
      {#each facts as [label, value] (label)}
        <dt class="muted">{label}</dt>
        <dd>{value}</dd>
      {/each}
    </dl>
  {/if}
  {#if thing.health}
    <form class="row" {onsubmit}>
      <input
        class="grow"
        required
        aria-label="Amount"
        placeholder="5, or 2d6"
        bind:value={damage}
      />
      <button class="button">Damage</button>
    </form>
  {/if}
  <div class="buttons row wrap">
    <button
      class="button quiet"
      onclick={() => screen.run(`gm: ${thing.hidden ? "reveal" : "hide"} ${id}`)}
    >
      {#if thing.hidden}<Eye /> Reveal{:else}<EyeOff /> Hide{/if}
    </button>
    <button class="button quiet" onclick={() => screen.run(`gm: reset ${id}`)}>
      <RotateCcw /> Reset
    </button>
    {#if thing.at && !isDoorLock(thing)}
      <button class="button quiet square" title="Move" aria-label="Move" onclick={move}>
        <Move />
      </button>
    {/if}
    <button
      class="button quiet square"
      title="Remove"
      aria-label="Remove"
      onclick={() => screen.run(`gm: remove ${id}`)}
    >
      <Trash2 />
    </button>
  </div>
</div>

<style>
  .tools {
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }

  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 2px 12px;
  }

  .buttons {
    gap: 2px;
  }
</style>
