<!-- @component The game's ready-made squad, from which a player picks one to play. -->
<script lang="ts">
  import { reasonFor } from "../api/client";
  import { partyAt, partyRoutes, type ReadyMade } from "../api/party";
  import { getScreen } from "../fight/screen.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { iconFor } from "../ui/icons";

  const { onclose }: { onclose: () => void } = $props();
  const { table } = getScreen();
  const api = partyRoutes(table);
  const members = $derived(partyAt(table).length);
  let squad = $state.raw<ReadyMade[]>([]);
  let busy = $state(false);
  let refusal = $state("");

  const refuse = (error: unknown) => (refusal = reasonFor(error));

  // Someone else may pick one meanwhile.
  $effect(() => {
    void members;
    api.readyMade().then((found) => (squad = found), refuse);
  });

  async function pick(id: string) {
    [busy, refusal] = [true, ""];
    await api.pick(id).then(onclose, refuse);
    busy = false;
  }
</script>

<Dialog title="Pick a character" width={560} {onclose}>
  <p class="muted">You get a copy of your own, which you can rename and change.</p>
  {#if refusal}<p role="alert">{refusal}</p>{/if}
  <ul>
    {#each squad as { id, name, about, icon, weapons, powers, taken } (id)}
      {const Picture = $derived(iconFor(icon))}
      <li aria-label={name}>
        <div class="row">
          <Picture size={20} color="var(--info)" />
          <h3 class="grow">{name}</h3>
          {#if taken}
            <span class="tag">In the party</span>
          {:else}
            <button
              class="button"
              aria-label="Play {name}"
              disabled={busy}
              onclick={() => pick(id)}
            >
              Play
            </button>
          {/if}
        </div>
        <p>{about}</p>
        <p class="muted">{[...weapons, ...powers].join(" · ")}</p>
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  li {
    padding-block: 10px;
    border-top: 1px solid var(--line);

    div {
      min-height: var(--control);
    }
  }

  h3 {
    font: 600 15px var(--display);
  }

  p {
    font-size: 12px;
  }

  [role="alert"] {
    color: var(--bad);
  }
</style>
