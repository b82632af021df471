<!-- @component In the GM's panel: every object, even one that the map no longer draws, and locks. -->
<script lang="ts">
  import { Lock, LockOpen, PackagePlus, Pin } from "@lucide/svelte";
  import { getScreen } from "../fight/screen.svelte";
  import { pinAction } from "../notes/pinning.svelte";
  import Section from "../ui/Section.svelte";
  import AddObjectDialog from "./AddObjectDialog.svelte";
  import ObjectIcon from "./ObjectIcon.svelte";
  import { inWords } from "./objects.svelte";

  const screen = getScreen();
  const { objects, map } = $derived(screen.view);
  const locked = $derived(map?.locked ?? []);
  const unlocked = $derived(map?.door_squares.filter((door) => !locked.includes(door)) ?? []);
  let adding = $state(false);

  const choose = (verb: string, label: string, targets: string[]) =>
    screen.choose({ head: `gm: ${verb}`, label, takes: "square", targets, blanks: [] });
</script>

<Section title="Objects">
  <div class="list">
    {#each Object.entries(objects) as [id, thing] (id)}
      <button
        class="row"
        aria-label={inWords(thing)}
        aria-haspopup="dialog"
        onclick={({ currentTarget: anchor }) => (screen.objects.open = { id, anchor })}
      >
        <ObjectIcon {thing} size={22} />
        <span class="clip">{thing.name}</span>
      </button>
    {/each}
  </div>
  <div class="row wrap">
    <button class="button" onclick={() => (adding = true)}><PackagePlus /> Add an object</button>
    {#if unlocked.length}
      <button class="button" onclick={() => choose("lock", "Lock a door", unlocked)}>
        <Lock /> Lock
      </button>
    {/if}
    {#if locked.length}
      <button class="button" onclick={() => choose("unlock", "Unlock a door", locked)}>
        <LockOpen /> Unlock
      </button>
    {/if}
    {#if map}
      <button class="button" onclick={() => screen.choose(pinAction)}><Pin /> Pin a note</button>
    {/if}
  </div>
</Section>

{#if adding}<AddObjectDialog onclose={() => (adding = false)} />{/if}

<style>
  .list {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));

    &:not(:has(button)) {
      display: none;
    }

    button {
      gap: 6px;
      height: calc(var(--control) - 2px);
      padding: 0 4px;
      border-radius: var(--radius);
      font-size: 12px;

      &:hover {
        background: var(--amber-wash);
        color: var(--amber);
      }
    }
  }
</style>
