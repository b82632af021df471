<!-- @component Every seat, with the code that lets its player in. -->
<script lang="ts">
  import { Plus, TriangleAlert, Tv, UsersRound } from "@lucide/svelte";
  import { partyAt } from "../api/party";
  import { seating, type Invitation } from "../api/seats";
  import DiscordButton from "../discord/DiscordButton.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { attempt } from "../ui/notices.svelte";
  import SeatCard from "./SeatCard.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const screen = getScreen();
  const { table } = screen;
  const api = seating(screen.view.id);
  const played = $derived(table.seats.flatMap(({ combatants, away }) => [...combatants, ...away]));
  const unseated = $derived(partyAt(table).some(({ id, dead }) => !dead && !played.includes(id)));

  const invitations = $state<Record<string, Invitation>>({});
  const any = $derived(Object.values(invitations)[0]);
  let address = $state(0);
  let name = $state("");

  async function add(event: Event) {
    event.preventDefault();
    if (await attempt(() => api.add(name))) name = "";
  }
</script>

<Dialog title="Players" width={1120} {onclose}>
  <div class="row wrap">
    <form class="row" onsubmit={add}>
      <input
        class="grow"
        aria-label="Player’s name"
        placeholder="A player’s name"
        required
        maxlength="80"
        bind:value={name}
      />
      <button class="button"><Plus /> Add a seat</button>
    </form>
    {#if unseated}
      <button
        class={["button", { primary: !table.seats.length }]}
        onclick={() => attempt(api.seatParty)}
      >
        <UsersRound /> Seat the party
      </button>
    {/if}
    {#if !table.seats.some(({ watcher }) => watcher)}
      <button class="button" onclick={() => attempt(() => api.add("Television", true))}>
        <Tv /> Add a television
      </button>
    {/if}
    <DiscordButton />
    {#if any && any.links.length > 1}
      <label class="address row">
        <span class="muted">Address</span>
        <select bind:value={address}>
          {#each any.links as link, i}<option value={i}>{link.address}</option>{/each}
        </select>
      </label>
    {/if}
  </div>

  {#if any && !any.reachable}
    <p class="warning row">
      <TriangleAlert />
      <span>
        These links work only on this computer. To let phones in, join their Wi-Fi and start the
        table with <code>omnitable --lan</code>. The seats are kept.
      </span>
    </p>
  {/if}

  {#if table.seats.length}
    <ul>
      {#each table.seats as seat (seat.id)}
        <SeatCard {seat} {address} bind:invitation={invitations[seat.id]} />
      {/each}
    </ul>
  {:else}
    <p class="muted">
      Each player gets a seat, and joins by pointing a phone’s camera at its code. “Seat the party”
      makes one for each character here. A player with an empty seat builds or picks a character on
      their phone.
    </p>
  {/if}
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(330px, 100%), 1fr));
    gap: 10px;
  }

  .address {
    margin-left: auto;
  }

  .warning {
    color: var(--info);
  }

  code {
    color: var(--text);
    white-space: nowrap;
  }
</style>
