<!-- @component The GM's last word on who has won. -->
<script lang="ts">
  import { Trophy } from "@lucide/svelte";
  import type { GmView } from "../api/types";
  import { sides } from "../creature/teams";
  import { getScreen } from "../fight/screen.svelte";
  import Dialog from "../ui/Dialog.svelte";

  const { gm }: { gm: GmView } = $props();
  const screen = getScreen();
  let asking = $state(false);

  async function declare(team: string) {
    if (await screen.run(`gm: victory ${team}`)) asking = false;
  }
</script>

{#if screen.view.scene && sides(gm).length}
  <button class="button" onclick={() => (asking = true)}><Trophy /> Declare a winner</button>
{/if}
{#if asking}
  <Dialog title="Declare a winner" width={400} onclose={() => (asking = false)}>
    <p class="muted">
      Your word stands, whatever the goal and whoever is still on their feet. The players are told.
    </p>
    <div class="row wrap">
      {#each sides(gm) as { id, name, party } (id)}
        <button class={["button", { primary: party }]} onclick={() => declare(id)}>
          Victory for {name}
        </button>
      {/each}
    </div>
  </Dialog>
{/if}
