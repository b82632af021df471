<!-- @component Ends a fight that nobody has won. The announcement of a victory has its own button. -->
<script lang="ts">
  import { Flag } from "@lucide/svelte";
  import { narrow } from "../browser/narrow";
  import { getScreen } from "../fight/screen.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { END_FIGHT } from "./actions";

  const screen = getScreen();
  const { gm, over } = $derived(screen.view);
  const offer = $derived(over ? undefined : gm?.offers.find(({ head }) => head === END_FIGHT));
  // A phone shows only its picture, so it says what it does before it does it.
  let asking = $state(false);

  async function end() {
    await screen.run(END_FIGHT);
    asking = false;
  }
</script>

{#if offer}
  <button
    class={["button", narrow.current && "quiet square"]}
    title={offer.help}
    aria-label={offer.label}
    onclick={() => (narrow.current ? (asking = true) : end())}
  >
    <Flag />
    {narrow.current ? "" : offer.label}
  </button>
  {#if asking}
    <Dialog title={offer.label} width={360} onclose={() => (asking = false)}>
      <p class="muted">{offer.help}</p>
      <button class="button primary" onclick={end}>Confirm</button>
    </Dialog>
  {/if}
{/if}

<style>
  button[title] {
    flex: none;
    margin-left: auto;
  }
</style>
