<script lang="ts">
  import { sceneRoutes } from "../api/scenes";
  import type { Encounter } from "../api/types";
  import { getScreen } from "../fight/screen.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import NewScenes from "./NewScenes.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const { table } = getScreen();

  async function onpick(encounter: Encounter) {
    await sceneRoutes(table).add(encounter);
    onclose();
  }
</script>

<Dialog title="Add a scene" width={860} {onclose}>
  <p class="muted">The players learn nothing of a scene until you send them there.</p>
  <NewScenes adding {onpick} />
</Dialog>
