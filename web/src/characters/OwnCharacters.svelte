<!-- @component The characters that a seat keeps: to build, to level, and to bring to the table. -->
<script lang="ts">
  import { Plus } from "@lucide/svelte";
  import { createCharacter, memberships, type Membership } from "../api/characters";
  import { getScreen } from "../fight/screen.svelte";
  import { characterLink } from "../route.svelte";
  import { attempt } from "../ui/notices.svelte";
  import Section from "../ui/Section.svelte";
  import CharacterLine from "./CharacterLine.svelte";
  import JoinButton from "./JoinButton.svelte";
  import { roster } from "./roster.svelte";

  const screen = getScreen();
  const { table } = screen;
  let found = $state.raw<Membership[]>();
  let busy = $state(false);

  // Loot and the GM's edits change a sheet from elsewhere, and so does undoing a deletion.
  $effect(() => {
    void [screen.view, table.seat, roster.view];
    let current = true;
    if (table.live.connected)
      memberships({}).then(
        (all) => current && (found = all),
        () => {},
      );
    return () => (current = false);
  });

  async function build() {
    busy = true;
    await attempt(async () => {
      location.hash = characterLink((await createCharacter({ rules: screen.view.rules })).id);
    });
    busy = false;
  }
</script>

<Section title="Your characters">
  {#if found?.length}
    <ul class="stack">
      {#each found as membership (membership.character.id)}
        {const { character } = $derived(membership)}
        <li class="row" aria-label={character.name}>
          <a class="row grow" href={characterLink(character.id)}><CharacterLine {character} /></a>
          <JoinButton
            {membership}
            campaign={screen.view.id}
            onjoined={(view) => table.accept(view)}
          />
        </li>
      {/each}
    </ul>
  {/if}
  {#if found}
    <div class="row">
      <p class="grow muted">
        {#if found.length}
          Open one to read its sheet or change its gear.
        {:else if screen.mine.length}
          You play a ready-made character. You can also have one of your own.
        {:else}
          You play nobody yet. Build a character, or ask the GM for one.
        {/if}
      </p>
      <button
        class={["button", { primary: !found.length && !screen.mine.length }]}
        disabled={busy}
        onclick={build}
      >
        <Plus />
        {found.length ? "Build another" : "Build a character"}
      </button>
    </div>
  {/if}
</Section>

<style>
  a {
    gap: 12px;
    color: var(--amber);
    text-decoration: none;
  }

  p {
    font-size: 12px;
  }
</style>
