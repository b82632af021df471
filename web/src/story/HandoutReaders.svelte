<!-- @component Whom a handout is for: everyone, or the players whose names are pressed. -->
<script lang="ts">
  import type { Handout } from "../api/story/story";
  import { getScreen } from "../fight/screen.svelte";

  type Props = { handout: Handout; onchange: (to: Handout["to"]) => void };

  const { handout, onchange }: Props = $props();
  const { table } = getScreen();
  const players = $derived(table.seats.filter(({ watcher }) => !watcher));
  const { to } = $derived(handout);

  // Taking out the last name leaves nobody, so that no slip can show it to the whole table.
  const toggle = (id: string) =>
    onchange(to?.includes(id) ? to.filter((each) => each !== id) : [...(to ?? []), id]);
</script>

{#if players.length || to}
  <div class="row wrap" role="group" aria-label="For">
    <span class="muted">For</span>
    <button class="button" aria-pressed={!to} onclick={() => onchange(null)}>Everyone</button>
    {#each players as { id, name } (id)}
      <button class="button" aria-pressed={!!to?.includes(id)} onclick={() => toggle(id)}>
        <span class="clip">{name}</span>
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    gap: 4px;
    font-size: 12px;
  }

  button {
    max-width: 100%;
  }
</style>
