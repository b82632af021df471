<!-- @component Choosing, cropping or removing someone's portrait. -->
<script lang="ts">
  import { ImagePlus, Trash } from "@lucide/svelte";
  import { onMount } from "svelte";
  import { reasonFor } from "../api/client";
  import { PARTY_SHAPE } from "../creature/teams";
  import Avatar from "../ui/Avatar.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import Switch from "../ui/Switch.svelte";
  import { opened } from "./crop.svelte";
  import Cropper from "./Cropper.svelte";

  interface Props {
    name: string;
    /** The address of the portrait that it has now. */
    current?: string;
    /** One that has been picked already. */
    file?: File;
    shape?: string;
    /** How many there are of its kind, if they can all be given it. */
    alike?: number;
    /** Is given a `data:` address, or "" to remove the portrait. */
    save: (picture: string, wholeKind: boolean) => Promise<unknown>;
    onclose: () => void;
  }
  const { name, current, file, shape = PARTY_SHAPE, alike = 1, save, onclose }: Props = $props();
  let picture = $state.raw<HTMLCanvasElement>();
  let cropper = $state<Cropper>();
  let [wholeKind, saving] = $state([false, false]);
  let problem = $state<string>();

  async function open(file: File) {
    const found = await opened(file);
    problem = found ? undefined : "A portrait must be a PNG, JPEG, WebP or GIF picture.";
    picture = found ?? picture;
  }

  async function finish(address: string) {
    saving = true;
    await save(address, wholeKind).then(onclose, (error) => (problem = reasonFor(error)));
    saving = false;
  }

  onMount(() => void (file && open(file)));
</script>

<Dialog title="Portrait of {name}" width={400} {onclose}>
  {#if picture}
    <Cropper {picture} {shape} bind:this={cropper} />
  {:else}
    <div class="current row"><Avatar src={current} {name} size={160} /></div>
  {/if}
  {#if alike > 1}
    <Switch
      label="All {alike} of its kind in this scene"
      on={wholeKind}
      onchange={(on) => (wholeKind = on)}
    />
  {/if}
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <div class="actions row wrap">
    {#if current && !picture}
      <button class="button quiet" disabled={saving} onclick={() => finish("")}>
        <Trash /> Remove it
      </button>
    {/if}
    <FileButton class={picture ? "button quiet" : "button primary"} accept="image/*" onpick={open}>
      <ImagePlus />
      {picture ? "Choose another" : "Choose a picture"}
    </FileButton>
    {#if picture}
      <button class="button primary" disabled={saving} onclick={() => finish(cropper!.address())}>
        Use this portrait
      </button>
    {/if}
  </div>
</Dialog>

<style>
  .current {
    justify-content: center;
  }

  .problem {
    color: var(--bad);
  }

  .actions {
    justify-content: end;
  }
</style>
