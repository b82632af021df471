<script lang="ts">
  import OwnCharacters from "../characters/OwnCharacters.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import Whereabouts from "./Whereabouts.svelte";

  const { role } = getScreen();
</script>

<Whereabouts />
{#if role === "player"}<div><OwnCharacters /></div>{/if}

<style>
  div {
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--panel);
  }
</style>
