<!-- @component Who speaks the next post, and who reads it. -->
<script lang="ts">
  import { getScreen } from "../fight/screen.svelte";
  import { boxOf } from "./box.svelte";

  const screen = getScreen();
  const box = boxOf(screen);
  const { to } = box.chat;
  const players = $derived(screen.table.seats.filter(({ watcher }) => !watcher));
</script>

<select
  class={["grow", { voiced: box.voice.value }]}
  aria-label="Who speaks"
  bind:value={() => box.voice.value, (value) => box.pickVoice(value)}
>
  {#each box.voices as { value, label } (value)}<option {value}>{label}</option>{/each}
</select>
<select class={["grow", { aside: to.text }]} aria-label="Who reads it" bind:value={to.text}>
  <option value="">To everyone</option>
  <option value="gm">{screen.role === "gm" ? "GM only" : "To the GM only"}</option>
  {#each screen.role === "gm" ? players : [] as { id, name } (id)}
    <option value={id}>To {name} only</option>
  {/each}
</select>

<style>
  select {
    font-size: 12px;
  }

  .voiced {
    color: var(--info);
  }

  .aside {
    border-color: var(--rare);
    color: var(--rare);
  }
</style>
