<!-- @component Says what other cells would move, before the map takes them. -->
<script lang="ts">
  import { reasonFor } from "../../api/client";
  import { reviewMap } from "../../api/prep/library";
  import Dialog from "../../ui/Dialog.svelte";
  import { getEditing } from "../editing.svelte";
  import { movesTo } from "./moves";
  import { onNewMap } from "./new-map";
  import { gridOf } from "./painting";
  import { regridded, transferTo, type NewGrid } from "./regridding";

  const { wanted, onclose }: { wanted: NewGrid; onclose: () => void } = $props();
  const editing = getEditing();
  const old = $derived(editing.draft.map!);
  const plan = $derived(regridded(old, wanted));
  const [before, after] = $derived([gridOf(old), gridOf(plan.map)]);
  const reviews = $derived(Promise.all([reviewMap(old), reviewMap(plan.map)]));
</script>

<Dialog
  title={"picture" in wanted ? "Use the new grid" : "Change the shape of the cells"}
  width={560}
  {onclose}
>
  <p>
    {before.width} × {before.height}
    {before.tiling.noun} become {after.width} × {after.height}
    {after.tiling.noun}.
    {#if plan.overlay}
      They cover the same ground, and each thing goes to the cell under it.
    {:else}
      Every cell keeps its name, and what is painted on it.
    {/if}
  </p>
  {#await reviews}
    <p class="muted" role="status">Working out what will move…</p>
  {:then [was, will]}
    {const next = $derived(onNewMap(editing, plan.map, transferTo(plan, was, will)))}
    {const moves = $derived(movesTo(editing, next, plan, will.cut))}
    {#if moves.length}
      <dl>
        {#each moves as { kind, lines } (kind)}
          <dt class="caption">{kind}</dt>
          <dd>
            {#each lines as line}<p>{line}</p>{/each}
          </dd>
        {/each}
      </dl>
    {:else}
      <p>Nothing will move.</p>
    {/if}
    <div class="row wrap">
      <p class="grow muted">You can undo it.</p>
      <button class="button" onclick={onclose}>Cancel</button>
      <button
        class="button primary"
        onclick={() => {
          editing.change(next);
          onclose();
        }}
      >
        Change the map
      </button>
    </div>
  {:catch error}
    <p class="bad" role="alert">{reasonFor(error)}</p>
  {/await}
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 8px 16px;
    margin: 0;
    padding: 12px 0;
    border-block: 1px solid var(--line);

    @media (width < 600px) {
      grid-template-columns: minmax(0, 1fr);
      gap: 2px;
    }
  }

  dd {
    margin: 0 0 4px;
    overflow-wrap: anywhere;
  }

  .bad {
    color: var(--bad);
  }
</style>
