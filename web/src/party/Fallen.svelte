<!-- @component Says that there is something to loot. -->
<script lang="ts">
  import { bodiesAt, freeAt, partyRoutes } from "../api/party";
  import { getScreen } from "../fight/screen.svelte";
  import { attempt } from "../ui/notices.svelte";
  import Section from "../ui/Section.svelte";
  import LootButton from "./LootButton.svelte";

  const { table, role } = getScreen();
  const able = $derived(role === "gm" || freeAt(table).some(({ shown }) => shown));
  const left = $derived(bodiesAt(table).filter(({ goods }) => goods));

  const takeAll = () =>
    attempt(() =>
      partyRoutes(table).loot(
        left.map(({ id }) => id),
        null,
      ),
    );
</script>

{#if able && left.length}
  <Section title="The fallen">
    <div class="row wrap">
      <LootButton />
      <button class="button" onclick={takeAll}>Take all to the stash</button>
    </div>
  </Section>
{/if}
