<script lang="ts">
  import { Plus } from "@lucide/svelte";
  import { scenesAt } from "../api/scenes";
  import { getScreen } from "../fight/screen.svelte";
  import AddScene from "../scenes/AddScene.svelte";
  import NextSceneButton from "../scenes/NextSceneButton.svelte";
  import SceneActions from "../scenes/SceneActions.svelte";
  import SceneRows from "../scenes/SceneRows.svelte";
  import { namesOf } from "../scenes/travel";
  import RecapButton from "../story/RecapButton.svelte";
  import AwaitedList from "../waiting/AwaitedList.svelte";
  import FirstSteps from "./FirstSteps.svelte";
  import Whereabouts from "./Whereabouts.svelte";

  const screen = getScreen();
  const { scenes, waiting } = $derived(scenesAt(screen.table));
  let adding = $state(false);
</script>

{#if screen.view.scene}
  <Whereabouts>
    {#if screen.view.phase === "exploring"}<NextSceneButton />{/if}
    <RecapButton />
  </Whereabouts>
  <AwaitedList awaited={screen.table.awaited} />
{:else}
  <FirstSteps />
{/if}

<section class="stack" aria-label="Scenes">
  <div class="row">
    <h2 class="grow">Scenes</h2>
    <button class="button" onclick={() => (adding = true)}><Plus /> Add a scene</button>
  </div>
  {#if screen.view.scene && waiting.length}
    <p class="muted">Still to be sent to a scene: {namesOf(waiting)}.</p>
  {/if}
  {#if scenes.length}
    <SceneRows {scenes} atFirst={10}>
      {#snippet actions(scene)}<SceneActions {scene} />{/snippet}
    </SceneRows>
  {:else}
    <p class="muted">
      A scene is a map, or a picture with a few words: the ship, a bar, a mercenary base. Add as
      many as you like. The players learn nothing of one until you send them there.
    </p>
  {/if}
</section>

{#if adding}<AddScene onclose={() => (adding = false)} />{/if}

<style>
  h2 {
    font-size: 19px;
  }
</style>
