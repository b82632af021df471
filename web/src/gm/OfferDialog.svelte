<!-- @component Asks for the blanks of something that the GM does with no target, such as a rest. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { OfferView } from "../api/shapes";
  import BlankField from "../dock/BlankField.svelte";
  import { getDesk } from "../fight/desk.svelte";
  import { helpFor, lineFor } from "../fight/lines";
  import Dialog from "../ui/Dialog.svelte";

  const given: { offer: OfferView; onclose: () => void } = $props();
  const { offer, onclose } = untrack(() => ({ ...given }));
  const desk = getDesk();
  const values = $state(offer.blanks.map((blank) => blank.default));
  const help = helpFor(offer);

  async function onsubmit(event: Event) {
    event.preventDefault();
    if (await desk.run(lineFor(offer, values))) onclose();
  }
</script>

<Dialog title={offer.label} width={460} {onclose}>
  <form class="stack" {onsubmit}>
    {#if help}<p class="muted">{help}</p>{/if}
    <div class="row wrap">
      {#each offer.blanks as blank, i}<BlankField {blank} bind:value={values[i]!} />{/each}
    </div>
    <button class="button primary" disabled={desk.table.busy}>Confirm</button>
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
