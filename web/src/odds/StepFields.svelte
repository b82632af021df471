<!-- @component One step of a plan: its action, its target and its blanks. -->
<script lang="ts">
  import BlankField from "../actions/BlankField.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import { lineOf, offersOf, stepFor, targetsOf, type Step } from "./plans";

  interface Props {
    step: Step;
    /** What the plan is mainly aimed at. */
    target: string;
    onchange: (step: Step) => void;
  }
  const { step, target, onchange }: Props = $props();
  const screen = getScreen();
  const { offer } = $derived(step);
  // The fight may move on while the plan is open, and the step keeps the offer that it was made from.
  const offers = $derived.by(() => {
    const now = offersOf(screen);
    return !offer || now.includes(offer) ? now : [offer, ...now];
  });

  function choose(place: number) {
    const chosen = offers[place];
    if (chosen) onchange(stepFor(chosen, screen.view, { ...step, target: step.target || target }));
    else onchange({ target: "", values: [], typed: lineOf(step) });
  }
</script>

<div class="row wrap grow">
  <select aria-label="Action" bind:value={() => (offer ? offers.indexOf(offer) : -1), choose}>
    {#each offers as { label }, i}
      <option value={i}>{label}</option>
    {/each}
    <option value={-1}>Type a line…</option>
  </select>
  {#if !offer}
    <input
      aria-label="Line"
      placeholder="who: command"
      autocapitalize="off"
      spellcheck="false"
      bind:value={() => step.typed, (typed) => onchange({ ...step, typed })}
    />
  {:else}
    {#if offer.takes !== "nothing"}
      <select
        aria-label="Target"
        bind:value={() => step.target, (target) => onchange({ ...step, target })}
      >
        {#each targetsOf(offer, screen.view) as { value, label }}<option {value}>
            {label}
          </option>{/each}
      </select>
    {/if}
    {#each offer.blanks as blank, i (blank)}
      <BlankField
        {blank}
        bind:value={
          () => step.values[i] ?? "",
          (value) => onchange({ ...step, values: step.values.with(i, value) })
        }
      />
    {/each}
  {/if}
  {#await screen.table.preview(lineOf(step)) then preview}
    <span class="cost figure">{preview?.cost || offer?.cost}</span>
  {/await}
</div>

<style>
  div {
    gap: 4px 10px;
    font-size: 12px;
  }

  select,
  input {
    flex: 1 1 150px;
    width: 150px;
    text-overflow: ellipsis;
  }

  .cost {
    margin-left: auto;
    color: var(--info);
  }

  input {
    flex-basis: 100%;
  }
</style>
