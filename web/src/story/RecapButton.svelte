<script lang="ts">
  import { ScrollText } from "@lucide/svelte";
  import RecapDialog from "./RecapDialog.svelte";

  let open = $state(false);
</script>

<button class="button" onclick={() => (open = true)}><ScrollText /> Recap</button>

{#if open}<RecapDialog onclose={() => (open = false)} />{/if}
