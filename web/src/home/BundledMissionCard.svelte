<script lang="ts">
  import { MessageSquareText, Pencil, Play, Plus } from "@lucide/svelte";
  import { bundledEncounter } from "../api/client";
  import { addEncounter } from "../api/prep/library";
  import type { Encounter, GameView } from "../api/types";
  import { encounterLink } from "../route.svelte";
  import { attempt } from "../ui/notices.svelte";
  import OriginTag from "../ui/OriginTag.svelte";
  import MissionTile from "./MissionTile.svelte";

  interface Props {
    mission: GameView["missions"][number];
    /** Its name, in a list that has more than one game's. */
    game?: string;
    /** Whether it is only added to a campaign, and not played at once. */
    adding?: boolean;
    onpick: (mission: Encounter) => Promise<void>;
  }
  const { mission, game, adding, onpick }: Props = $props();
  const { id, name, text, origin, scenes } = $derived(mission);
  let tables = $state.raw<Encounter>();
  let busy = $state(false);
  $effect(() => {
    bundledEncounter(id, true)
      .then((found) => {
        const all = Object.values(found.scenes as Record<string, Encounter>);
        const drawn = all.findLast(({ map }) => map) ?? all[0];
        tables = { party: found.party ?? "squad", ...drawn };
      })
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
</script>

<MissionTile {id} {name} {text} {scenes} {tables}>
  {#snippet tag()}
    {#if game}<span class="tag">{game}</span>{/if}
    <OriginTag {origin} />
  {/snippet}
  <button class="button" disabled={busy} onclick={() => use(true, onpick)}>
    {#if adding}<Plus /> Add its scenes{:else}<Play /> Play{/if}
  </button>
  <button class="button quiet" disabled={busy} onclick={() => use(false, onpick)}>
    <MessageSquareText /> With no maps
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
</MissionTile>

<style>
  .edit {
    margin: 0 -8px 0 auto;
  }
</style>
