<script lang="ts">
  import { ChevronsUp, PackagePlus } from "@lucide/svelte";
  import { partyAt } from "../api/party";
  import { getScreen } from "../fight/screen.svelte";
  import { gmDialog } from "../gm/dialogs.svelte";

  const { table } = getScreen();
  const party = $derived(partyAt(table));
</script>

<button class="button" disabled={!party.length} onclick={() => (gmDialog.open = "loot")}>
  <PackagePlus /> Give loot
</button>
<button class="button" disabled={!party.length} onclick={() => (gmDialog.open = "level")}>
  <ChevronsUp /> Level up
</button>
