<!-- @component What must catch the eye whichever panel is open, and the GM's dialogs. -->
<script lang="ts">
  import { partyAt } from "../api/party";
  import { getScreen } from "./screen.svelte";
  import LevelNotice from "../party/LevelNotice.svelte";
  import CallCheckDialog from "../story/CallCheckDialog.svelte";
  import CalledChecks from "../story/CalledChecks.svelte";
  import GiveLoot from "../party/GiveLoot.svelte";
  import GrantLevel from "../party/GrantLevel.svelte";
  import NextScene from "../scenes/NextScene.svelte";
  import ShownHandout from "../story/ShownHandout.svelte";
  import { gmDialog } from "../gm/dialogs.svelte";
  import Reminders from "../gm/Reminders.svelte";
  import { narrow } from "../browser/narrow";

  const screen = getScreen();
  const { table } = screen;
  const onclose = () => (gmDialog.open = undefined);
  $effect(() => onclose);
</script>

<div>
  {#if !screen.view.elsewhere}<CalledChecks {table} />{/if}
  {#if screen.role === "player" && screen.exploring}
    {#each partyAt(table) as { id, creature, level, advance } (id)}
      {#if advance}<LevelNotice name={creature.name} {level} {advance} />{/if}
    {/each}
  {/if}
  <ShownHandout {table} />
  {#if screen.view.gm && narrow.current}<Reminders />{/if}
</div>

{#if gmDialog.open === "loot"}
  <GiveLoot {onclose} />
{:else if gmDialog.open === "level"}
  <GrantLevel {onclose} />
{:else if gmDialog.open === "scene"}
  <NextScene {onclose} />
{:else if gmDialog.open}
  <CallCheckDialog verb={gmDialog.open} {onclose} />
{/if}

<style>
  div {
    flex: 0 1 auto;
    max-height: var(--banners-height);
    overflow-y: auto;
  }
</style>
