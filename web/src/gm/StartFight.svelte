<!-- @component Starts a fight in one press, or asks first if some enemy is far off or unseen. -->
<script lang="ts">
  import { ChevronDown, Swords } from "@lucide/svelte";
  import type { OfferView } from "../api/types";
  import { getScreen } from "../fight/screen.svelte";
  import { notices } from "../ui/notices.svelte";
  import StartFightDialog from "./StartFightDialog.svelte";

  const { offer }: { offer: OfferView } = $props();
  const screen = getScreen();
  const opponents = $derived(screen.view.gm?.opponents ?? []);
  let asking = $state(false);

  function start(atOnce: boolean) {
    if (offer.closed) notices.current = { text: offer.closed, bad: true };
    else if (atOnce) screen.run(offer.head, offer.label);
    else asking = true;
  }
</script>

<div class="row">
  <button
    class={["button", { primary: opponents.length > 0 }]}
    aria-disabled={!!offer.closed}
    title={offer.closed}
    onclick={() => start(opponents.length > 0 && !opponents.some(({ remote }) => remote))}
  >
    <Swords />
    {offer.label}
  </button>
  {#if !offer.closed}
    <button
      class={["button square", { primary: opponents.length > 0 }]}
      title="With surprise, or without some"
      aria-label="With surprise, or without some"
      onclick={() => start(false)}
    >
      <ChevronDown />
    </button>
  {/if}
</div>

{#if asking}<StartFightDialog {opponents} onclose={() => (asking = false)} />{/if}

<style>
  div {
    flex: none;
    gap: 1px;
  }

  button:first-child:not(:last-child) {
    border-top-right-radius: 0;
    border-bottom-right-radius: 0;
  }

  button + button {
    border-top-left-radius: 0;
    border-bottom-left-radius: 0;
  }
</style>
