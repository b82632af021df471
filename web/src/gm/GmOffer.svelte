<script lang="ts">
  import type { OfferView } from "../api/types";
  import { called, gmDialog } from "./dialogs.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import Icon from "../ui/Icon.svelte";
  import { notices } from "../ui/notices.svelte";
  import { START_FIGHT } from "./actions";
  import OfferDialog from "./OfferDialog.svelte";
  import StartFight from "./StartFight.svelte";

  const { offer, primary = false }: { offer: OfferView; primary?: boolean } = $props();
  const screen = getScreen();
  let asking = $state(false);

  function onclick() {
    if (offer.closed) notices.current = { text: offer.closed, bad: true };
    else if (called(offer)) gmDialog.open = called(offer);
    else if (offer.takes === "nothing" && offer.blanks.length) asking = true;
    else screen.choose(offer);
  }
</script>

{#if offer.head === START_FIGHT}
  <StartFight {offer} />
{:else}
  <button
    class={["button", { primary }]}
    aria-disabled={!!offer.closed}
    title={offer.closed ?? offer.help}
    {onclick}
  >
    <Icon word={offer.icon} />
    {offer.label}
  </button>
{/if}

{#if asking}<OfferDialog {offer} onclose={() => (asking = false)} />{/if}
