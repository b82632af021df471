<!-- @component The ways to come by a scene: from the library, or made on the spot. -->
<script lang="ts">
  import { ImagePlus } from "@lucide/svelte";
  import { untrack } from "svelte";
  import type { SceneChange } from "../api/scenes";
  import type { Encounter } from "../api/types";
  import { getScreen } from "../fight/screen.svelte";
  import EncounterChoices from "./EncounterChoices.svelte";
  import SceneForm from "./SceneForm.svelte";

  interface Props {
    /** Whether it is only added, and not played at once. */
    adding: boolean;
    onpick: (encounter: Encounter) => Promise<void>;
  }
  const { adding, onpick }: Props = $props();
  const { view } = getScreen();
  let making = $state(untrack(() => adding));

  function make({ name, briefing, backdrop }: SceneChange) {
    const picture = backdrop ? { backdrop: { id: backdrop } } : {};
    return onpick({ rules: view.rules, start: "exploring", name, briefing, ...picture });
  }
</script>

{#if making}
  <h3 class="caption">Make one on the spot</h3>
  <SceneForm action={adding ? "Add the scene" : "Make it and go"} onsave={make} />
{:else}
  <div>
    <button class="button" onclick={() => (making = true)}>
      <ImagePlus /> Make one on the spot
    </button>
  </div>
{/if}
<EncounterChoices {adding} {onpick} />
