<script lang="ts">
  import { Plus } from "@lucide/svelte";
  import AddSceneDialog from "./AddSceneDialog.svelte";
  import { getEditing } from "../editing.svelte";

  const editing = getEditing();
  let asking = $state(false);
</script>

<button
  class="button quiet"
  title={editing.isMission ? undefined : "This makes it a mission"}
  aria-label="Add a scene"
  onclick={() => (asking = true)}
>
  <Plus /> <span>Add a scene</span>
</button>

{#if asking}<AddSceneDialog onclose={() => (asking = false)} />{/if}

<style>
  button {
    flex: none;
  }

  @media (width < 600px) {
    span {
      display: none;
    }
  }
</style>
