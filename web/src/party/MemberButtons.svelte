<!-- @component What can be done with one member: give things, sit out, or come to the table. -->
<script lang="ts">
  import { Armchair, HandHelping, LogIn } from "@lucide/svelte";
  import type { PartyMember } from "../api/party";
  import { getScreen } from "../fight/screen.svelte";
  import GiveThings from "./GiveThings.svelte";

  const { member }: { member: PartyMember } = $props();
  const screen = getScreen();
  const { id, where, dead, goods } = $derived(member);
  const { gm } = $derived(screen.view);
  let giving = $state(false);
</script>

<div class="row wrap">
  {#if goods && !dead}
    <button class="button quiet" onclick={() => (giving = true)}>
      <HandHelping /> Give things
    </button>
  {/if}
  {#if gm && where !== "here" && !screen.table.scene && (where === "bench" || !dead)}
    <button class="button quiet" onclick={() => screen.run(`gm: bring ${id}`)}>
      <LogIn /> Bring here
    </button>
  {/if}
  {#if gm && where !== "bench" && !dead}
    <button class="button quiet" onclick={() => screen.run(`gm: bench ${id}`)}>
      <Armchair /> Sit out
    </button>
  {/if}
</div>

{#if giving}<GiveThings giver={member} onclose={() => (giving = false)} />{/if}

<style>
  div {
    gap: 0;
    padding-left: 26px;
  }

  button {
    padding-inline: 8px;
    font-size: 12px;
  }
</style>
