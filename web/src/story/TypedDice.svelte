<!-- @component Takes dice rolled by hand, a handful at a time, until the rules want no more. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { DiceWanted } from "../api/story/story";
  import Dialog from "../ui/Dialog.svelte";
  import DiceBoxes from "../ui/DiceBoxes.svelte";
  import { attempt } from "../ui/notices.svelte";

  interface Props {
    title: string;
    offer: (faces: number[]) => Promise<DiceWanted | null>;
    onclose: () => void;
  }
  const { title, offer, onclose }: Props = $props();
  let wanted = $state.raw<DiceWanted | null>(null);
  let given = $state.raw<number[]>([]);
  let typed: number[] = $state([]);
  let busy = $state(false);

  async function send(faces: number[]) {
    busy = true;
    await attempt(async () => ([wanted, given, typed] = [await offer(faces), faces, []]));
    busy = false;
    if (!wanted) onclose();
  }
  untrack(() => send([]));

  function onsubmit(event: Event) {
    event.preventDefault();
    send([...given, ...typed]);
  }
</script>

<Dialog {title} width={400} {onclose}>
  {#if wanted}
    {const { text, count, sides } = $derived(wanted)}
    {#key wanted}
      <form class="stack" {onsubmit} {@attach (form) => form.querySelector("input")?.focus()}>
        <p>{text}</p>
        <div class="row wrap">
          <DiceBoxes {count} {sides} bind:faces={typed} />
        </div>
        {#if given.length}<p class="muted">So far: {given.join(", ")}.</p>{/if}
        <button class="button primary" disabled={busy}>Use these dice</button>
      </form>
    {/key}
  {:else}
    <p class="muted">Asking the table which dice…</p>
  {/if}
</Dialog>

<style>
  form {
    --control: 44px;
    gap: 12px;
  }
</style>
