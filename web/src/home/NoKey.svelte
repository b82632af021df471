<script lang="ts">
  import { key } from "../api/key.svelte";
  import { keptKey } from "../api/seats";
  import MessagePage from "../ui/MessagePage.svelte";

  // Safari clears a page's storage after a week away.
  let asking = $state(!key.refused);
  if (!key.refused)
    keptKey()
      .then((kept) => kept.key && !key.value && key.try(kept.key))
      .catch(() => {})
      .finally(() => (asking = false));
</script>

{#if asking}
  <MessagePage title="Connecting to the table…" />
{:else}
  <MessagePage title={key.refused ? "This link no longer works" : "You need the table's link"}>
    <p class="muted">
      If you are the GM, run <code>omnitable</code> in a terminal and open the whole link that it
      prints, with the part after <code>#key=</code>.
    </p>
    <p class="muted">If you are a player, ask your GM for yours.</p>
  </MessagePage>
{/if}
