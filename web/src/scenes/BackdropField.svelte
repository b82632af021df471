<!-- @component Chooses a scene's backdrop, and shows how it looks. -->
<script lang="ts">
  import { ImagePlus, X } from "@lucide/svelte";
  import { PICTURE_FILES, uploadPicture } from "../api/pictures.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import { attempt } from "../ui/notices.svelte";
  import Backdrop from "./Backdrop.svelte";

  interface Props {
    id: string | null;
    seed: string;
    uploading?: boolean;
    onchange: (id: string | null) => void;
  }
  let { id, seed, uploading = $bindable(false), onchange }: Props = $props();

  async function onpick(file: File) {
    uploading = true;
    await attempt(async () => onchange((await uploadPicture(file)).id));
    uploading = false;
  }
</script>

<div class="row wrap">
  <div class="preview"><Backdrop {id} {seed} size="small" /></div>
  <FileButton class="button" accept={PICTURE_FILES} {onpick}>
    <ImagePlus />
    {uploading ? "Uploading…" : id ? "Change the backdrop" : "Choose a backdrop"}
  </FileButton>
  {#if id}
    <button type="button" class="button quiet" onclick={() => onchange(null)}>
      <X /> No picture
    </button>
  {/if}
</div>

<style>
  .preview {
    position: relative;
    flex: none;
    width: 112px;
    height: 63px;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
</style>
