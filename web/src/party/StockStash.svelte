<script lang="ts">
  import { reasonFor } from "../api/client";
  import { partyRoutes } from "../api/party";
  import { getScreen } from "../fight/screen.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import LootFields from "./LootFields.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const api = partyRoutes(getScreen().table);
  let fields = $state<LootFields>();
  let busy = $state(false);
  let refusal = $state("");

  async function onsubmit(event: Event) {
    event.preventDefault();
    [busy, refusal] = [true, ""];
    await fields!.send(api.stock).then(onclose, (error) => (refusal = reasonFor(error)));
    busy = false;
  }
</script>

<Dialog title="Add to the stash" width={560} {onclose}>
  <form class="stack" {onsubmit}>
    <LootFields bind:this={fields} />
    <div class="row">
      <p class="grow" role="alert">{refusal}</p>
      <button class="button primary" disabled={busy}>Add</button>
    </div>
  </form>
</Dialog>

<style>
  form {
    gap: 16px;
  }

  p {
    color: var(--bad);
  }
</style>
