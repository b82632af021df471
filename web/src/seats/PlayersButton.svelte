<!-- @component Opens the seats, and says how many of their players are connected. -->
<script lang="ts">
  import { QrCode } from "@lucide/svelte";
  import { getScreen } from "../fight/screen.svelte";
  import { narrow } from "../browser/narrow";
  import SeatsDialog from "./SeatsDialog.svelte";

  const { table } = getScreen();
  const players = $derived(table.seats.filter(({ watcher }) => !watcher));
  const here = $derived(players.filter(({ connected }) => connected).length);
  let open = $state(false);
</script>

<button
  class={["button", { square: narrow.current }]}
  aria-label="Players"
  title={players.length
    ? `${here} of ${players.length} connected`
    : "Let players join from their phones"}
  onclick={() => (open = true)}
>
  <QrCode />
  {#if !narrow.current}
    Players
    {#if players.length}<span class={{ all: here === players.length }}>
        {here}/{players.length}
      </span>{/if}
  {/if}
</button>

{#if open}<SeatsDialog onclose={() => (open = false)} />{/if}

<style>
  span {
    color: var(--muted);
  }

  .all {
    color: var(--good);
  }
</style>
