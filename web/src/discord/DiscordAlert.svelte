<!-- @component Tells the GM, wherever they are in the campaign, that its channel has stopped. -->
<script lang="ts">
  import { discordAt } from "../api/story/discord";
  import type { Table } from "../api/table.svelte";
  import { notices } from "../ui/notices.svelte";

  const { table }: { table: Table } = $props();
  const halted = $derived(discordAt(table)?.channel?.halted);

  $effect(() => {
    if (!halted) return;
    const text = `Nothing is reaching Discord. ${halted} Press Players, and then Discord.`;
    notices.current = { text, bad: true, stays: true };
    return () => {
      if (notices.current?.text === text) notices.current = undefined;
    };
  });
</script>
