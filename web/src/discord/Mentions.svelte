<!-- @component The Discord user who is mentioned for each of these seats. -->
<script lang="ts">
  import { Check } from "@lucide/svelte";
  import { discord } from "../api/story/discord";
  import { getScreen } from "../fight/screen.svelte";
  import { attempt } from "../ui/notices.svelte";

  interface Props {
    people: { id: string; name: string }[];
    users: Record<string, string>;
  }
  const { people, users }: Props = $props();
  const api = discord(getScreen().view.id);
  const typed = $state<Record<string, string>>({});
  const shown = (seat: string) => typed[seat] ?? users[seat] ?? "";

  async function save(seat: string) {
    const user = shown(seat);
    if ((await attempt(() => api.nameUser(seat, user))) && typed[seat] === user) delete typed[seat];
  }
</script>

{#each people as { id, name } (id)}
  <label>
    <span class="clip">{name}</span>
    <input
      aria-label="Discord user ID of {name}"
      placeholder="Discord user ID"
      inputmode="numeric"
      autocomplete="off"
      bind:value={() => shown(id), (user) => (typed[id] = user)}
      onchange={() => save(id)}
    />
    {#if users[id] && shown(id) === users[id]}
      <Check color="var(--good)" role="img" aria-label="Saved" />
    {/if}
  </label>
{/each}
<p class="muted">
  To find an ID, turn on Developer Mode in Discord’s advanced settings. Then open that person’s
  menu, and press Copy User ID.
</p>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(200px, 2fr) 16px;
    align-items: center;
    gap: 8px;
  }
</style>
