<!-- @component Asks for the blanks of something that the GM does with no target, such as a rest. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { OfferView } from "../api/types";
  import BlankField from "../actions/BlankField.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import { helpFor, lineFor } from "../actions/command-lines";
  import Dialog from "../ui/Dialog.svelte";

  const given: { offer: OfferView; onclose: () => void } = $props();
  const { offer, onclose } = untrack(() => ({ ...given }));
  const screen = getScreen();
  const values = $state(offer.blanks.map((blank) => blank.default));
  const help = helpFor(offer);

  async function onsubmit(event: Event) {
    event.preventDefault();
    if (await screen.run(lineFor(offer, values))) onclose();
  }
</script>

<Dialog title={offer.label} width={460} {onclose}>
  <form class="stack" {onsubmit}>
    {#if help}<p class="muted">{help}</p>{/if}
    <div class="row wrap">
      {#each offer.blanks as blank, i}<BlankField {blank} bind:value={values[i]!} />{/each}
    </div>
    <button class="button primary" disabled={screen.table.busy}>Confirm</button>
  </form>
</Dialog>

<style>
  form,
  div {
    gap: 12px 16px;
  }

  button {
    justify-self: end;
  }
</style>
