<script lang="ts">
  import { setLucideProps } from "@lucide/svelte";
  import { key } from "./api/key.svelte";
  import CharacterPage from "./characters/CharacterPage.svelte";
  import CharactersPage from "./characters/CharactersPage.svelte";
  import CompendiumPage from "./compendium/CompendiumPage.svelte";
  import EntryDialog from "./compendium/EntryDialog.svelte";
  import KeyCheck from "./seats/KeyCheck.svelte";
  import EditorPage from "./editor/EditorPage.svelte";
  import CampaignPage from "./fight/CampaignPage.svelte";
  import Home from "./home/Home.svelte";
  import NoKey from "./home/NoKey.svelte";
  import { route } from "./route.svelte";
  import SimulatorDialog from "./simulator/SimulatorDialog.svelte";
  import Notice from "./ui/Notice.svelte";
  import SlowWork from "./ui/SlowWork.svelte";

  setLucideProps({ size: 16 });

  const page = $derived(
    route.character ? character : route.compendium !== null ? compendium : undefined,
  );
</script>

<!-- The pages that players have too. -->
{#snippet character()}
  {#if route.character}{#key route.character}<CharacterPage id={route.character} />{/key}{/if}
{/snippet}
{#snippet compendium()}<CompendiumPage />{/snippet}

<svelte:window onhashchange={() => route.read()} />

{#key `${key.value} ${key.viewingAs}`}
  {#if !key.value}
    <NoKey />
  {:else}
    <KeyCheck>
      {#if key.seat}
        <CampaignPage id={key.seat.campaign} instead={key.seat.watcher ? undefined : page} />
      {:else if page}
        {@render page()}
      {:else if route.campaign}
        {#key `${route.campaign} ${route.scene}`}
          <CampaignPage id={route.campaign} scene={route.scene || undefined} />
        {/key}
      {:else if route.encounter}
        {#key route.encounter}<EditorPage id={route.encounter} />{/key}
      {:else if route.homebrew !== null}
        {#await import("./homebrew/HomebrewPage.svelte") then { default: Page }}<Page />{/await}
      {:else if route.characters}
        <CharactersPage />
      {:else}
        <Home />
      {/if}
    </KeyCheck>
  {/if}
{/key}
<SimulatorDialog />
<EntryDialog />
<Notice />
<SlowWork />
