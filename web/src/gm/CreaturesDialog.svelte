<!-- @component One of the GM's dialogs: something to be done for some creatures. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { reasonFor } from "../api/client";
  import { partyAt } from "../api/party";
  import { getScreen } from "../fight/screen.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import CreaturePicker from "./CreaturePicker.svelte";

  interface Props {
    title: string;
    confirm: string;
    /** Whom it can be done for, if not just the party. */
    among?: string[];
    run: (who: string[]) => Promise<unknown>;
    onclose: () => void;
    children: Snippet<[string[]]>;
  }
  const { title, confirm, among, run, onclose, children }: Props = $props();
  const party = partyAt(getScreen().table);
  const candidates = untrack(() => among ?? party.map(({ id }) => id));
  const playing = party.filter(({ where, dead }) => where !== "bench" && !dead);
  let who = $state(playing.map(({ id }) => id).filter((id) => candidates.includes(id)));
  let busy = $state(false);
  let refusal = $state("");

  async function onsubmit(event: Event) {
    event.preventDefault();
    [busy, refusal] = [true, ""];
    await run(who).then(onclose, (error) => (refusal = reasonFor(error)));
    busy = false;
  }
</script>

<Dialog {title} width={560} {onclose}>
  <form class="stack" {onsubmit}>
    <CreaturePicker among={candidates} bind:who />
    {@render children(who)}
    <div class="row">
      <p class="grow" role="alert">{refusal}</p>
      <button class="button primary" disabled={busy || !who.length}>{confirm}</button>
    </div>
  </form>
</Dialog>

<style>
  form {
    gap: 16px;

    :global(label.stack) {
      gap: 4px;
    }
  }

  p {
    color: var(--bad);
  }
</style>
