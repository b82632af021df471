<!-- @component Opens the list of the fallen, while any of them has something left. -->
<script lang="ts">
  import { PackageOpen } from "@lucide/svelte";
  import { bodiesAt, freeAt } from "../api/party";
  import { getScreen } from "../fight/screen.svelte";
  import LootDialog from "./LootDialog.svelte";

  const { label = "Loot the fallen" }: { label?: string } = $props();
  const { table, role } = getScreen();
  const able = $derived(role === "gm" || freeAt(table).some(({ shown }) => shown));
  let open = $state(false);
</script>

{#if able && bodiesAt(table).some(({ goods }) => goods)}
  <button class="button" onclick={() => (open = true)}><PackageOpen /> {label}</button>
{/if}
{#if open}<LootDialog onclose={() => (open = false)} />{/if}
