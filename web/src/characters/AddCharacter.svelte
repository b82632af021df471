<!-- @component From a campaign: the characters of its game, to add or to bring up to date. -->
<script lang="ts">
  import { memberships } from "../api/characters";
  import type { Membership } from "../api/characters";
  import { getScreen } from "../fight/screen.svelte";
  import { characterLink } from "../route.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { attempt } from "../ui/notices.svelte";
  import CharacterLine from "./CharacterLine.svelte";
  import JoinButton from "./JoinButton.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const screen = getScreen();
  let found = $state.raw<Membership[]>();

  const load = () => attempt(async () => (found = await memberships({ campaign: screen.view.id })));
  load();
</script>

<Dialog title="Characters" {onclose}>
  <p class="muted">
    The campaign keeps its own copy of each. One who has changed since can take the new sheet, and
    keeps any wounds.
  </p>
  <ul class="stack">
    {#each found ?? [] as membership (membership.character.id)}
      {const { character } = $derived(membership)}
      <li class="row" aria-label={character.name}>
        <a class="row grow" href={characterLink(character.id)}><CharacterLine {character} /></a>
        <JoinButton
          {membership}
          campaign={screen.view.id}
          onjoined={(view) => (screen.table.accept(view), load())}
        />
      </li>
    {/each}
  </ul>
  {#if found?.length === 0}<p>Nobody has been made for {screen.view.game} yet.</p>{/if}
  <div><a class="button quiet" href="#characters">Make or import a character</a></div>
</Dialog>

<style>
  li a {
    gap: 12px;
    color: var(--amber);
    text-decoration: none;
  }
</style>
