<!-- @component The portrait and the notes, which a character has in every game. -->
<script lang="ts">
  import { ImagePlus, Trash } from "@lucide/svelte";
  import FileButton from "../../ui/FileButton.svelte";
  import PortraitDialog from "../../portraits/PortraitDialog.svelte";
  import { getBuilder } from "./builder.svelte";
  import Avatar from "../../ui/Avatar.svelte";
  import TextBox from "./TextBox.svelte";

  const builder = getBuilder();
  const id = $props.id();
  let file = $state.raw<File>();
</script>

<div class="portrait row">
  <Avatar src={builder.view.portrait} name={builder.view.name} size={112} />
  <div class="stack">
    <FileButton class="button" accept="image/*" onpick={async (picked) => (file = picked)}>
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
{#if file}
  <PortraitDialog
    name={builder.view.name}
    {file}
    save={(picture) => builder.edit("portrait", picture)}
    onclose={() => (file = undefined)}
  />
{/if}

<style>
  .portrait {
    gap: 16px;
  }

  label {
    font: 600 13.5px var(--display);
  }
</style>
