<!-- @component A bundled encounter. -->
<script lang="ts">
  import { MessageSquareText, Pencil, Play, Plus } from "@lucide/svelte";
  import { bundledEncounter } from "../api/client";
  import { addEncounter } from "../api/prep/library";
  import type { Card, Encounter } from "../api/types";
  import { encounterLink } from "../route.svelte";
  import { attempt } from "../ui/notices.svelte";
  import OriginTag from "../ui/OriginTag.svelte";
  import EncounterTile from "./EncounterTile.svelte";

  interface Props {
    encounter: Card;
    /** The campaign whose party would go into it. */
    campaign?: string;
    /** Whether it is only added to that campaign, and not played at once. */
    adding?: boolean;
    onpick: (encounter: Encounter) => Promise<void>;
  }
  const { encounter, campaign, adding, onpick }: Props = $props();
  const { id, name, text, origin } = $derived(encounter);
  let tables = $state.raw<Encounter>();
  let busy = $state(false);
  const mapless = $derived(!!tables && !tables.map);
  $effect(() => {
    bundledEncounter(id, true)
      .then((found) => (tables = found))
      .catch(() => {});
  });

  async function use(map: boolean, action: Props["onpick"]) {
    busy = true;
    await attempt(async () => action(await bundledEncounter(id, map)));
    busy = false;
  }

  async function edit(original: Encounter) {
    location.hash = encounterLink((await addEncounter(original)).id);
  }
  const subject = async () => ({ campaign, encounter: await bundledEncounter(id, true) });
</script>

<EncounterTile {id} {name} {text} {tables} {subject}>
  {#snippet tag()}<OriginTag {origin} />{/snippet}
  {#if !mapless}
    <button class="button" disabled={busy} onclick={() => use(true, onpick)}>
      {#if adding}<Plus /> Add with its map{:else}<Play /> Play on the map{/if}
    </button>
  {/if}
  <button
    class={["button", { quiet: !mapless }]}
    disabled={busy}
    onclick={() => use(false, onpick)}
  >
    <MessageSquareText />
    {adding ? "Add with no map" : "By description"}
  </button>
  <button
    class="edit button quiet square"
    title="Edit a copy"
    aria-label="Edit a copy"
    disabled={busy}
    onclick={() => use(true, edit)}
  >
    <Pencil />
  </button>
</EncounterTile>

<style>
  .edit {
    margin: 0 -8px 0 auto;
  }
</style>
