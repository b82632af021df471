<script lang="ts">
  import { Plus } from "@lucide/svelte";
  import { getEditing } from "../editing.svelte";
  import { addHandout } from "./changes";
  import HandoutForm from "./HandoutForm.svelte";

  const MOST_HANDOUTS = 50;

  const editing = getEditing();
  const { handouts } = $derived(editing.mission);
  let title = $state("");

  function onsubmit(event: Event) {
    event.preventDefault();
    addHandout(editing, title.trim());
    title = "";
  }
</script>

<p class="muted">A datapad, a dossier or a picture. Each waits until you or a trigger shows it.</p>
{#each handouts as handout (handout.id)}<HandoutForm {handout} />{/each}
<form class="row" {onsubmit}>
  <input
    class="grow"
    aria-label="Title of a new handout"
    placeholder="A title, such as “The doctor’s log”"
    required
    pattern=".*\S.*"
    maxlength="80"
    autocomplete="off"
    bind:value={title}
  />
  <button class="button" disabled={handouts.length >= MOST_HANDOUTS}><Plus /> Add a handout</button>
</form>
