<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { reasonFor } from "../api/client";
  import { encounter } from "../api/prep/library";
  import MessagePage from "../ui/MessagePage.svelte";
  import EditorLayout from "./EditorLayout.svelte";
  import { Editing } from "./editing.svelte";
  import { findTried, findUnsaved, keepUnsaved } from "./unsaved-encounters";

  const props: { id: string } = $props();
  const id = untrack(() => props.id);

  async function open() {
    const routes = encounter(id);
    const opened = await routes.open();
    return findTried(id, opened.revision) ?? new Editing(routes, opened, await routes.choices());
  }
  let opening = $state.raw(findUnsaved(id).then((left) => left ?? open()));
  const reopen = () => (opening = open());
  onDestroy(() =>
    opening.then(
      (editing) => keepUnsaved(id, editing),
      () => {},
    ),
  );
</script>

{#await opening}
  <MessagePage title="Opening the encounter…" />
{:then editing}
  {#key editing}<EditorLayout {editing} onreopen={reopen} />{/key}
{:catch error}
  <MessagePage title="This encounter cannot be opened">
    <p class="muted">{reasonFor(error)}</p>
    <div class="row">
      <button class="button" onclick={reopen}>Try again</button>
      <a class="button" href="#home">Go to the library</a>
    </div>
  </MessagePage>
{/await}
