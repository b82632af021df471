<script lang="ts">
  import { Pause, Play } from "@lucide/svelte";
  import { getScreen } from "../fight/screen.svelte";

  const { square = false }: { square?: boolean } = $props();
  const { bots } = getScreen();
  const word = $derived(bots.paused ? "Resume" : "Pause");
</script>

<button
  class={["button", { square, primary: bots.paused }]}
  title="{word} the bot"
  aria-label="{word} the bot"
  onclick={() => bots.pause(!bots.paused)}
>
  {#if bots.paused}<Play />{:else}<Pause />{/if}
  {#if !square}{word} the bot{/if}
</button>
