<!-- @component Asks who of the party is to enter a scene. -->
<script lang="ts">
  import { ArrowRight } from "@lucide/svelte";
  import { untrack } from "svelte";
  import { scenesAt, type SceneSummary } from "../api/scenes";
  import { getScreen } from "../fight/screen.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { goTo } from "./travel";
  import WhoGoes from "./WhoGoes.svelte";

  const { scene, onclose }: { scene: SceneSummary; onclose: () => void } = $props();
  const screen = getScreen();
  const party = $derived(scenesAt(screen.table).party.filter((one) => !scene.party.includes(one)));
  let who = $state(untrack(() => party.map(({ value }) => value)));

  async function send() {
    if (await goTo(screen, scene, who)) onclose();
  }
</script>

<Dialog title="To {scene.name}" width={520} {onclose}>
  {#if party.length}
    <WhoGoes {party} bind:who />
    <p class="muted">Anyone who stays behind still has their sheet and the story.</p>
  {:else}
    <p>
      Nobody is in the party. If the scene has a ready-made squad, that becomes the party. To play
      characters of your own instead, add them first.
    </p>
  {/if}
  <div class="row">
    <p class="grow muted">
      {scene.fighting && !scene.entered ? "A fight starts as they arrive." : ""}
    </p>
    <button class="button primary" disabled={party.length > 0 && !who.length} onclick={send}>
      Go there <ArrowRight />
    </button>
  </div>
</Dialog>
