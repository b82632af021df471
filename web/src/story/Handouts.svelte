<script lang="ts">
  import { ImagePlus } from "@lucide/svelte";
  import { storyRoutes, handoutsAt } from "../api/story/story";
  import { PICTURE_FILES, uploadPicture } from "../api/pictures.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import { attempt } from "../ui/notices.svelte";
  import HandoutCard from "./HandoutCard.svelte";

  const { table, role } = getScreen();
  let uploading = $state(false);

  async function add(file: File) {
    uploading = true;
    await attempt(async () => {
      const title = file.name.replace(/\.\w+$/, "").slice(0, 80);
      await storyRoutes(table).addHandout({ title, picture: (await uploadPicture(file)).id });
    });
    uploading = false;
  }
</script>

<div class="stack">
  {#if role === "gm"}
    <FileButton class="button" accept={PICTURE_FILES} onpick={add}>
      <ImagePlus />
      {uploading ? "Uploading…" : "Add a picture"}
    </FileButton>
  {/if}
  {#each handoutsAt(table).toReversed() as handout (handout.id)}
    <HandoutCard {handout} />
  {:else}
    <p class="muted">
      {role === "gm"
        ? "Add a portrait, a plan or a letter. It stays hidden until you show it."
        : "What the GM hands out is kept here."}
    </p>
  {/each}
</div>

<style>
  div {
    padding: 12px;
  }
</style>
