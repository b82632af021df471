<!-- @component What must catch the eye whichever panel is open, and the GM's dialogs. -->
<script lang="ts">
  import { partyAt } from "../api/downtime";
  import { getDesk } from "../fight/desk.svelte";
  import Overheard from "../talk/Overheard.svelte";
  import Advance from "./Advance.svelte";
  import CallCheck from "./CallCheck.svelte";
  import Calls from "./Calls.svelte";
  import GiveLoot from "./GiveLoot.svelte";
  import GrantLevel from "./GrantLevel.svelte";
  import HeldUp from "./HeldUp.svelte";
  import { tools } from "./tools.svelte";

  const desk = getDesk();
  const { table } = desk;
  const onclose = () => (tools.open = undefined);
  $effect(() => onclose);
</script>

<div>
  <Calls {table} />
  {#if desk.role === "player" && desk.view.fight.ended}
    {#each partyAt(table) as { id, creature, level, advance } (id)}
      {#if advance}<Advance name={creature.name} {level} {advance} />{/if}
    {/each}
  {/if}
  <HeldUp {table} />
</div>
<Overheard />

{#if tools.open === "loot"}
  <GiveLoot {onclose} />
{:else if tools.open === "level"}
  <GrantLevel {onclose} />
{:else if tools.open}
  <CallCheck verb={tools.open} {onclose} />
{/if}

<style>
  div {
    flex: 0 1 auto;
    max-height: var(--room-for-callouts);
    overflow-y: auto;
  }
</style>
