<script lang="ts">
  import { partyAt } from "../api/party";
  import { storyRoutes } from "../api/story/story";
  import { getScreen } from "../fight/screen.svelte";
  import CreaturesDialog from "../gm/CreaturesDialog.svelte";
  import LootFields from "./LootFields.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const { table } = getScreen();
  let fields = $state<LootFields>();
  let lost = $state("");

  const weaponsOf = (who?: string) => partyAt(table).find(({ id }) => id === who)?.creature.weapons;

  function run(who: string[]) {
    const dropped = who.length === 1 && lost ? [lost] : [];
    return fields!.send((amounts) => storyRoutes(table).give({ ...amounts, who, dropped }));
  }
</script>

<CreaturesDialog title="Give loot" confirm="Give" {run} {onclose}>
  {#snippet children(who)}
    <LootFields bind:this={fields} />
    {#if who.length === 1}
      <label class="stack" {@attach () => () => (lost = "")}>
        <span class="caption">Take a weapon away</span>
        <select bind:value={lost}>
          <option value="">None</option>
          {#each weaponsOf(who[0]) ?? [] as { id, name } (id)}
            <option value={id}>{name}</option>
          {/each}
        </select>
      </label>
    {/if}
    <p class="muted">
      {#if who.length > 1}Each of the {who.length} gets all of this.{/if}
      A number below 0 takes away.
    </p>
  {/snippet}
</CreaturesDialog>

<style>
  p {
    font-size: 12px;
  }
</style>
