<script lang="ts">
  import { Send } from "@lucide/svelte";
  import { discord, type DiscordView, type Topic } from "../api/story/discord";
  import { getScreen } from "../fight/screen.svelte";
  import { attempt } from "../ui/notices.svelte";
  import Switch from "../ui/Switch.svelte";
  import AddressForm from "./AddressForm.svelte";
  import Mentions from "./Mentions.svelte";
  import Outbox from "./Outbox.svelte";

  const TOPICS: [Topic, string][] = [
    ["posts", "Posts and narration"],
    ["rolls", "Rolls and the log"],
    ["turns", "A mention when it is someone’s turn"],
  ];

  const { view }: { view: DiscordView } = $props();
  const { channel } = $derived(view);
  const screen = getScreen();
  const api = discord(screen.view.id);
  const players = $derived(screen.table.seats.filter(({ watcher }) => !watcher));
  let changing = $state(false);
</script>

{#if !channel}
  <p>
    The story can go to a Discord channel as it happens, and call each player for their turn. The
    channel gets only what everyone at the table may read.
  </p>
  <AddressForm />
{:else}
  <div class="row wrap">
    <p class="grow">Webhook <span class="figure">…{channel.webhook}</span></p>
    {#if !channel.gone}
      <button class="button" onclick={() => attempt(api.test)}><Send /> Send a test</button>
      <button class="button quiet" aria-expanded={changing} onclick={() => (changing = !changing)}>
        Change
      </button>
    {/if}
    <button class="button quiet" onclick={() => attempt(api.disconnect)}>Disconnect</button>
  </div>
  <Outbox {channel} />
  {#if changing || channel.gone}<AddressForm ondone={() => (changing = false)} />{/if}

  <section>
    <h3 class="caption">What goes there</h3>
    {#each TOPICS as [topic, label]}
      <Switch
        {label}
        on={channel.topics.includes(topic)}
        onchange={(on) => attempt(() => api.choose(topic, on))}
      />
    {/each}
  </section>
  {#if view.mentions}
    <section class="stack">
      <h3 class="caption">Whom to mention</h3>
      <Mentions people={[...players, { id: "gm", name: "The GM" }]} users={view.users} />
    </section>
  {/if}
{/if}

<style>
  .grow {
    min-width: max-content;
  }

  section {
    padding-top: 12px;
    border-top: 1px solid var(--line);

    &:not(.stack) h3 {
      margin-bottom: 4px;
    }
  }
</style>
