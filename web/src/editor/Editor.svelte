<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { reasonFor } from "../api/client";
  import { encounter } from "../api/library";
  import Message from "../ui/Message.svelte";
  import Bench from "./Bench.svelte";
  import { Editing } from "./editing.svelte";
  import { leave, resume } from "./unsettled";

  const props: { id: string } = $props();
  const id = untrack(() => props.id);

  async function open() {
    const routes = encounter(id);
    return new Editing(routes, await routes.open(), await routes.palette());
  }
  let opening = $state.raw(resume(id).then((left) => left ?? open()));
  const reopen = () => (opening = open());
  onDestroy(() =>
    opening.then(
      (editing) => leave(id, editing),
      () => {},
    ),
  );
</script>

{#await opening}
  <Message title="Opening the encounter…" />
{:then editing}
  {#key editing}<Bench {editing} onreopen={reopen} />{/key}
{:catch error}
  <Message title="This encounter cannot be opened">
    <p class="muted">{reasonFor(error)}</p>
    <div class="row">
      <button class="button" onclick={reopen}>Try again</button>
      <a class="button" href="#home">Go to the library</a>
    </div>
  </Message>
{/await}
