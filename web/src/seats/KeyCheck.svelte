<!-- @component Asks the table whose key this is, and shows its children once that is known. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { reasonFor } from "../api/client";
  import { key } from "../api/key.svelte";
  import { identify, keepKey } from "../api/seats";
  import { campaignLink, route } from "../route.svelte";
  import MessagePage from "../ui/MessagePage.svelte";

  const { children }: { children: Snippet } = $props();
  let failure = $state("");

  $effect(() => {
    let current = true;
    failure ||
      identify().then(
        ({ seat }) => current && key.keep(seat),
        (error) => (failure = reasonFor(error)),
      );
    return () => (current = false);
  });

  $effect(() => {
    if (key.seat && !key.viewingAs) keepKey().catch(() => {}); // the next visit tries again
  });
</script>

{#if key.seat !== undefined}
  {@render children()}
{:else if failure}
  <MessagePage title="The table cannot be opened">
    <p class="muted">{failure}</p>
    <button class="button" onclick={() => (failure = "")}>Try again</button>
    {#if key.viewingAs}<a class="button" href={campaignLink(route.campaign ?? "")}>
        Back to the GM’s view
      </a>{/if}
  </MessagePage>
{:else}
  <MessagePage title="Connecting to the table…" />
{/if}
