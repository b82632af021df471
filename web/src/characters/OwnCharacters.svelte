<!-- @component The characters that a seat keeps: to build, to level, and to bring to the table. -->
<script lang="ts">
  import { Plus, UsersRound } from "@lucide/svelte";
  import { createCharacter, memberships, type Membership } from "../api/characters";
  import { partyAt } from "../api/party";
  import { getScreen } from "../fight/screen.svelte";
  import { characterLink } from "../route.svelte";
  import { attempt } from "../ui/notices.svelte";
  import Section from "../ui/Section.svelte";
  import CharacterLine from "./CharacterLine.svelte";
  import JoinButton from "./JoinButton.svelte";
  import ReadyMadeDialog from "./ReadyMadeDialog.svelte";
  import { roster } from "./roster.svelte";

  const screen = getScreen();
  const { table } = screen;
  let found = $state.raw<Membership[]>();
  let busy = $state(false);
  let picking = $state(false);

  const mine = $derived(partyAt(table).filter(({ mine }) => mine));
  const living = $derived(mine.filter(({ dead }) => !dead));
  const sittingOut = $derived(living.find(({ where }) => where === "bench"));
  const playing = $derived(living.length > 0 || screen.mine.length > mine.length);

  // Loot and the GM's edits change a sheet from elsewhere, and so does undoing a deletion.
  $effect(() => {
    void [screen.view, table.seat, table.topics.party, roster.view];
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
    <p class="muted">
      {#if sittingOut}
        {sittingOut.creature.name} is sitting out, and is kept as they were until the GM brings them back.
      {:else if !living.length && mine.length}
        {mine[0]!.creature.name} is dead. Take another character, and keep your seat.
      {:else if found.length}
        Open one to read its sheet or change it.
      {:else if playing}
        You play a ready-made character. You can also have one of your own.
      {:else}
        You play nobody yet. Pick a ready-made character, or build your own.
      {/if}
    </p>
    <div class="row wrap">
      {#if !playing}
        <button class={["button", { primary: !found.length }]} onclick={() => (picking = true)}>
          <UsersRound /> Pick a character
        </button>
      {/if}
      <button class="button" disabled={busy} onclick={build}>
        <Plus />
        {found.length ? "Build another" : "Build a character"}
      </button>
    </div>
  {/if}
</Section>

{#if picking}<ReadyMadeDialog onclose={() => (picking = false)} />{/if}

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
