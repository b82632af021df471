<script lang="ts">
  import { sceneRoutes, type SceneSummary } from "../api/scenes";
  import type { Encounter } from "../api/types";
  import { getScreen } from "../fight/screen.svelte";
  import MapThumbnail from "../home/MapThumbnail.svelte";
  import Backdrop from "./Backdrop.svelte";

  const { scene }: { scene: SceneSummary } = $props();
  const routes = sceneRoutes(getScreen().table);
  const { id, name, backdrop, has_map } = $derived(scene);
  let sketch = $state.raw<Encounter>();

  $effect(() => {
    if (has_map)
      routes.sketch(id).then(
        (found) => (sketch = found),
        () => {},
      );
  });
</script>

<div>
  {#if !has_map}
    <Backdrop id={backdrop} seed={name} size="small" />
  {:else if sketch}
    <MapThumbnail encounter={sketch} />
  {/if}
</div>

<style>
  div {
    position: relative;
    flex: none;
    width: 112px;
    height: 70px;
    padding: 6px;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--void);

    @media (width < 480px) {
      width: 88px;
      height: 56px;
    }
  }
</style>
