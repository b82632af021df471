<script lang="ts">
  import { PinOff } from "@lucide/svelte";
  import { getScreen } from "../fight/screen.svelte";
  import AnchoredCard from "../ui/AnchoredCard.svelte";
  import GmNote from "./GmNote.svelte";
  import { openPin } from "./pinning.svelte";

  const screen = getScreen();
  const pin = $derived(screen.view.gm?.notes.pins.find(({ at }) => at === openPin.now?.at));
  const onclose = () => void (openPin.now = undefined);
  $effect(() => onclose);

  function unpin(at: string) {
    onclose();
    screen.run(`gm: unpin ${at}`);
  }
</script>

{#if pin && openPin.now}
  <AnchoredCard label="Pin at {pin.at}" anchor={openPin.now.anchor} {onclose}>
    <GmNote text={pin.text} />
    <button class="button quiet" onclick={() => unpin(pin.at)}><PinOff /> Unpin</button>
  </AnchoredCard>
{/if}
