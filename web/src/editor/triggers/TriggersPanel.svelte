<script lang="ts">
  import { Plus, Zap } from "@lucide/svelte";
  import { getEditing } from "../editing.svelte";
  import PartRow from "../PartRow.svelte";
  import TriggerForm from "./TriggerForm.svelte";

  const editing = getEditing();
  const { triggers } = $derived(editing.draft);
  // One whose name is being typed has a new id, and reads as the one in its place did.
  const looks = $derived(editing.saver.review.parts.triggers);
</script>

<div class="stack">
  {#if !triggers.length}
    <p class="muted">
      A trigger makes something happen by itself: when someone enters an area, a round starts, an
      object is used, or a creature goes down. Ready-made ones are under Objects.
    </p>
  {/if}
  <button class="button" onclick={() => editing.parts.addTrigger()}><Plus /> Add a trigger</button>
</div>

<ul aria-label="Triggers">
  {#each triggers as trigger, n (n)}
    {const look = $derived(looks[trigger.id] ?? Object.values(looks)[n])}
    <PartRow
      part={{ kind: "trigger", id: trigger.id }}
      name={trigger.name}
      summary={look?.sentence ?? "…"}
      problem={look?.problem}
    >
      {#snippet picture()}<Zap size={15} color="var(--rare)" />{/snippet}
      <TriggerForm {trigger} />
    </PartRow>
  {/each}
</ul>

<style>
  div {
    justify-items: start;
    padding: 12px;
  }

  p {
    font-size: 12px;
  }
</style>
