<script lang="ts">
  import { discord } from "../api/story/discord";
  import { getScreen } from "../fight/screen.svelte";
  import { attempt } from "../ui/notices.svelte";

  const { ondone }: { ondone?: () => void } = $props();
  const api = discord(getScreen().view.id);
  let address = $state("");

  async function connect(event: Event) {
    event.preventDefault();
    if (await attempt(() => api.connect(address))) ondone?.();
  }
</script>

<form class="row" onsubmit={connect}>
  <input
    class="grow"
    aria-label="Webhook address"
    placeholder="https://discord.com/api/webhooks/…"
    required
    autocomplete="off"
    spellcheck="false"
    bind:value={address}
  />
  <button class="button primary">Connect</button>
</form>
<p class="muted">
  In Discord, open the channel’s settings, then Integrations and Webhooks. Make a webhook, and press
  Copy Webhook URL. Anyone who has the address can write in the channel, so it is not shown again.
</p>

<style>
  /* The GM may be sharing the screen. A password field would have the browser offer to keep it. */
  input:not(:placeholder-shown) {
    -webkit-text-security: disc;
  }
</style>
