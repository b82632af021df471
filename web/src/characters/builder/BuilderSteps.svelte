<script lang="ts">
  import { Check, TriangleAlert } from "@lucide/svelte";
  import { SvelteSet } from "svelte/reactivity";
  import SectionNav from "../../ui/SectionNav.svelte";
  import { getBuilder } from "./builder.svelte";

  const builder = getBuilder();
  const { steps, step, todo, problems, can_finish } = $derived(builder.view);

  // A step may be empty only because it waits on an earlier one.
  const seen = new SvelteSet<string>();
  $effect(() => void seen.add(step));
  const firstLeft = $derived(steps.findIndex(({ id }) => todo.some(({ step }) => step === id)));
  const settled = (id: string) =>
    seen.has(id) || firstLeft < 0 || steps.findIndex((each) => each.id === id) < firstLeft;
</script>

<SectionNav label="Steps" items={steps} current={step} onpick={(id) => builder.open(id)}>
  {#snippet mark({ id })}
    {const left = $derived(todo.filter(({ step }) => step === id).length)}
    {#if problems.some(({ step }) => step === id)}
      <TriangleAlert size={14} color="var(--bad)" aria-label="has a problem" />
    {:else if left}
      <span class="figure" aria-label="{left} to choose">{left}</span>
    {:else if can_finish && id !== "details" && settled(id)}
      <Check size={14} color="var(--good)" aria-label="done" />
    {/if}
  {/snippet}
</SectionNav>

<style>
  span {
    min-width: 17px;
    border-radius: 9px;
    background: var(--info);
    color: var(--void);
    font-size: 11px;
    line-height: 17px;
    text-align: center;
  }
</style>
