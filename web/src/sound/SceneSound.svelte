<!-- @component Where the GM gives a scene its sound, changes it or takes it away. -->
<script lang="ts">
  import { Music, Trash, Upload } from "@lucide/svelte";
  import type { SceneSummary } from "../api/scenes";
  import { LARGEST_SOUND_MB, SOUND_FILES, soundRoutes } from "../api/sounds";
  import { getScreen } from "../fight/screen.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import { attempt } from "../ui/notices.svelte";

  const { scene }: { scene: SceneSummary } = $props();
  const routes = soundRoutes(getScreen().table);
  let uploading = $state(false);

  async function upload(file: File) {
    uploading = true;
    await attempt(() => routes.set(scene.id, file));
    uploading = false;
  }
</script>

<div class="stack" role="group" aria-label="The scene’s sound">
  <p class="caption clip">The sound of {scene.name}</p>
  <div class="row">
    {#if scene.sound}<Music size={16} /> <span class="grow clip">{scene.sound}</span>{/if}
    <FileButton class="button" accept={SOUND_FILES} onpick={upload}>
      <Upload />
      {uploading ? "Uploading…" : scene.sound ? "Change" : "Add a sound"}
    </FileButton>
    {#if scene.sound}
      <button
        class="button quiet square"
        title="Remove the sound"
        aria-label="Remove the sound"
        onclick={() => attempt(() => routes.remove(scene.id))}
      >
        <Trash />
      </button>
    {/if}
  </div>
  <small class="muted">MP3, M4A, Ogg, FLAC or WAV, up to {LARGEST_SOUND_MB} MB. It loops.</small>
</div>
