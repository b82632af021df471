<script lang="ts">
  import type { OfferView } from "../api/shapes";
  import { called, tools } from "../downtime/tools.svelte";
  import { getDesk } from "../fight/desk.svelte";
  import Icon from "../ui/Icon.svelte";
  import { notices } from "../ui/notices.svelte";
  import OfferDialog from "./OfferDialog.svelte";

  const { offer, primary = false }: { offer: OfferView; primary?: boolean } = $props();
  const desk = getDesk();
  let asking = $state(false);

  function onclick() {
    if (offer.closed) notices.current = { text: offer.closed, bad: true };
    else if (called(offer)) tools.open = called(offer);
    else if (offer.takes === "nothing" && offer.blanks.length) asking = true;
    else desk.choose(offer);
  }
</script>

<button
  class={["button", { primary }]}
  aria-disabled={!!offer.closed}
  title={offer.closed ?? offer.help}
  {onclick}
>
  <Icon word={offer.icon} />
  {offer.label}
</button>

{#if asking}<OfferDialog {offer} onclose={() => (asking = false)} />{/if}
