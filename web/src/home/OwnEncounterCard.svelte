<!-- @component An encounter or a mission of the GM's library. -->
<script lang="ts">
  import { Pencil, Play, Plus } from "@lucide/svelte";
  import { encounter as routes, type EncounterSummary } from "../api/prep/library";
  import type { Encounter } from "../api/types";
  import EncounterMenu from "../editor/EncounterMenu.svelte";
  import { encounterLink } from "../route.svelte";
  import { attempt } from "../ui/notices.svelte";
  import EncounterTile from "./EncounterTile.svelte";
  import MissionTile from "./MissionTile.svelte";

  interface Props {
    encounter: EncounterSummary;
    /** The campaign whose party would go into it. */
    campaign?: string;
    /** Whether it is only added to that campaign, and not played at once. */
    adding?: boolean;
    onpick: (encounter: Encounter) => Promise<void>;
  }
  const { encounter, campaign, adding, onpick }: Props = $props();
  const { id, name, game, briefing, teams, sketch, scenes } = $derived(encounter);
  const sides = $derived(Object.entries(teams).map(([team, count]) => `${team}: ${count}`));
  const text = $derived(briefing || sides.join(" · ") || "Nobody is in it yet.");
  let starting = $state(false);

  async function play() {
    starting = true;
    await attempt(async () => onpick(await routes(id).tables()));
    starting = false;
  }
  const subject = async () => ({ campaign, encounter: await routes(id).tables() });
</script>

{#snippet tag()}<span class="tag">{campaign ? "Yours" : game}</span>{/snippet}
{#snippet buttons()}
  <button class="button" disabled={starting} onclick={play}>
    {#if adding}<Plus /> {scenes ? "Add its scenes" : "Add"}{:else}<Play /> Play{/if}
  </button>
  <a class="button quiet" href={encounterLink(id)}><Pencil /> Edit</a>
  {#if !campaign}<div><EncounterMenu {id} {name} /></div>{/if}
{/snippet}

{#if scenes}
  <MissionTile {id} {name} text={briefing} {scenes} tables={sketch} {tag} children={buttons} />
{:else}
  <EncounterTile {id} {name} {text} tables={sketch} {subject} {tag} children={buttons} />
{/if}

<style>
  div {
    margin: 0 -8px 0 auto;
  }
</style>
