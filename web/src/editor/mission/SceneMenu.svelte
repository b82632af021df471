<script lang="ts">
  import { ArrowLeft, ArrowRight, Copy, Trash } from "@lucide/svelte";
  import type { SceneDraft } from "../../api/prep/library";
  import MoreMenu from "../../ui/MoreMenu.svelte";
  import { getEditing } from "../editing.svelte";
  import { duplicateScene, moveScene, removeScene } from "./changes";

  const MOST_SCENES = 50;

  const { scene, place }: { scene: SceneDraft; place: number } = $props();
  const editing = getEditing();
  const { length } = $derived(editing.mission.scenes);
</script>

<MoreMenu label="Move, copy or delete the scene">
  <button
    class="button quiet"
    disabled={!place}
    onclick={() => moveScene(editing, scene.id, place - 1)}
  >
    <ArrowLeft /> Move earlier
  </button>
  <button
    class="button quiet"
    disabled={place === length - 1}
    onclick={() => moveScene(editing, scene.id, place + 1)}
  >
    <ArrowRight /> Move later
  </button>
  <button
    class="button quiet"
    disabled={length >= MOST_SCENES}
    onclick={() => duplicateScene(editing, scene)}
  >
    <Copy /> Duplicate the scene
  </button>
  <button class="button quiet" disabled={length === 1} onclick={() => removeScene(editing, scene)}>
    <Trash /> Delete the scene
  </button>
</MoreMenu>
