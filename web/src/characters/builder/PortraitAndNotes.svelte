<!-- @component The portrait and the notes, which a character has in every game. -->
<script lang="ts">
  import { ImagePlus, Trash } from "@lucide/svelte";
  import FileButton from "../../ui/FileButton.svelte";
  import { notices } from "../../ui/notices.svelte";
  import { getBuilder } from "./builder.svelte";
  import Avatar from "../../ui/Avatar.svelte";
  import TextBox from "./TextBox.svelte";

  const LONGEST_SIDE = 800;

  const builder = getBuilder();
  const id = $props.id();

  // A phone's photograph is larger than the table takes, so it is made smaller here.
  async function choose(file: File) {
    const picture = await createImageBitmap(file).catch(() => undefined);
    if (!picture) {
      notices.current = { text: "A portrait must be a PNG, JPEG, WebP or GIF picture.", bad: true };
      return;
    }
    const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
    const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.drawImage(picture, 0, 0, width, height);
    await builder.edit("portrait", canvas.toDataURL("image/webp", 0.95));
  }
</script>

<div class="portrait row">
  <Avatar src={builder.view.portrait} name={builder.view.name} size={112} />
  <div class="stack">
    <FileButton class="button" accept="image/*" onpick={choose}>
      <ImagePlus /> Choose a portrait
    </FileButton>
    {#if builder.view.portrait}
      <button class="button quiet" onclick={() => builder.edit("portrait", "")}>
        <Trash /> Remove it
      </button>
    {/if}
  </div>
</div>
<div class="stack">
  <label for={id}>Notes</label>
  <TextBox {id} key="notes" value={builder.view.notes} long />
</div>

<style>
  .portrait {
    gap: 16px;
  }

  label {
    font: 600 13.5px var(--display);
  }
</style>
