<script lang="ts">
  import { ImagePlus, Trash, X } from "@lucide/svelte";
  import type { HandoutDraft } from "../../api/prep/library";
  import { Picture, PICTURE_FILES, uploadPicture } from "../../api/pictures.svelte";
  import FileButton from "../../ui/FileButton.svelte";
  import { attempt } from "../../ui/notices.svelte";
  import { getEditing } from "../editing.svelte";
  import { amendHandout, removeHandout } from "./changes";

  const { handout }: { handout: HandoutDraft } = $props();
  const editing = getEditing();
  const { id, title } = $derived(handout);
  const name = $derived(title.trim() || id);
  const picture = new Picture(() => handout.picture, "small");
  let uploading = $state(false);

  async function onpick(file: File) {
    const mine = id;
    uploading = true;
    await attempt(async () => {
      amendHandout(editing, mine, { picture: (await uploadPicture(file)).id });
    });
    uploading = false;
  }
</script>

<div class="handout stack" role="group" aria-label={name}>
  <div class="row">
    <input
      class="grow"
      aria-label="Title"
      maxlength="80"
      autocomplete="off"
      bind:value={() => title, (title) => amendHandout(editing, id, { title })}
    />
    <button
      class="button quiet square"
      title="Delete"
      aria-label="Delete {name}"
      onclick={() => removeHandout(editing, handout)}
    >
      <Trash size={14} />
    </button>
  </div>
  <textarea
    aria-label="Text"
    placeholder="What the players read."
    maxlength="4000"
    bind:value={() => handout.text, (text) => amendHandout(editing, id, { text })}></textarea>
  <div class="row wrap">
    {#if picture.url}<img src={picture.url} alt="" />{/if}
    <FileButton class="button" accept={PICTURE_FILES} {onpick}>
      <ImagePlus />
      {uploading ? "Uploading…" : handout.picture ? "Change the picture" : "Choose a picture"}
    </FileButton>
    {#if handout.picture}
      <button class="button quiet" onclick={() => amendHandout(editing, id, { picture: null })}>
        <X /> No picture
      </button>
    {/if}
  </div>
</div>

<style>
  .handout {
    padding: 10px;
    border-radius: var(--radius);
    background: var(--raised);
  }

  input {
    font: 600 14px var(--display);
  }

  img {
    max-width: 112px;
    height: 63px;
    border-radius: var(--radius);
    object-fit: cover;
  }
</style>
