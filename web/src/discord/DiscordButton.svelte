<!-- @component Opens the campaign's Discord channel, or for a player the choice to be mentioned there. -->
<script lang="ts">
  import { MessagesSquare, TriangleAlert } from "@lucide/svelte";
  import { discordAt } from "../api/story/discord";
  import { getScreen } from "../fight/screen.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import ChannelSettings from "./ChannelSettings.svelte";
  import Mentions from "./Mentions.svelte";

  /** `small` leaves its word out. */
  const { small = false }: { small?: boolean } = $props();
  const screen = getScreen();
  const { table } = screen;
  const view = $derived(discordAt(table));
  const gm = $derived(!!screen.view.gm);
  let open = $state(false);
</script>

{#if view && (gm || view.mentions)}
  <button
    class={["button", { square: small, quiet: !gm }]}
    aria-label="Discord"
    title={view.channel?.halted || (gm ? "Send the story to Discord" : "Be mentioned on Discord")}
    onclick={() => (open = true)}
  >
    {#if view.channel?.halted}<TriangleAlert color="var(--bad)" />{:else}<MessagesSquare />{/if}
    {#if !small}Discord{/if}
  </button>
{/if}

{#if open && view}
  <Dialog title="Discord" width={560} onclose={() => (open = false)}>
    {#if gm}
      <ChannelSettings {view} />
    {:else if table.seat}
      <p>The table can mention you in the group’s channel when it is waiting for you.</p>
      <Mentions people={[table.seat]} users={view.users} />
    {/if}
  </Dialog>
{/if}
