<!-- @component A list of tables, such as the steps of a power. -->
<script lang="ts">
  import { ArrowUp, Plus } from "@lucide/svelte";
  import AddChoice from "./AddChoice.svelte";
  import Field from "./Field.svelte";
  import RemoveButton from "./RemoveButton.svelte";
  import { getForm, isTable, nameOfOption, optionFor } from "./schema";
  import type { Part, Schema } from "./schema";

  const BLANK: Schema = { type: "string", default: "$name" };

  const { schema, value, label, path, blanks, onchange }: Part = $props();
  const form = getForm();
  const members = $derived((value ?? []) as unknown[]);
  const shapes = $derived(form.options(form.resolve(schema.items ?? {})));
  const options = $derived(blanks ? [...shapes, BLANK] : shapes);
  const choices = $derived(
    options
      .map((option, place) => ({
        value: String(place),
        label: option === BLANK ? "A blank" : nameOfOption(option),
      }))
      .toSorted((a, b) => a.label.localeCompare(b.label)),
  );

  const steps = $derived(Boolean(schema.items?.oneOf));

  const add = (place: number) => onchange([...members, form.starter(options[place]!)]);
  const raise = (place: number) =>
    onchange(members.toSpliced(place - 1, 2, members[place], members[place - 1]));
</script>

<div class="stack">
  {#each members as member, place}
    {const name = $derived(`${label} ${place + 1}`)}
    <div class={["member", { boxed: isTable(member) }]} role="group" aria-label={name}>
      <div class="grow">
        <Field
          schema={optionFor(options, member)}
          value={member}
          label={name}
          path="{path}.{place}"
          {blanks}
          onchange={(changed) => onchange(members.with(place, changed ?? ""))}
        />
      </div>
      {#if place}
        <button
          type="button"
          class="button quiet square"
          aria-label="Move {name} up"
          title="Move up"
          onclick={() => raise(place)}
        >
          <ArrowUp size={14} />
        </button>
      {/if}
      <RemoveButton label={name} onclick={() => onchange(members.toSpliced(place, 1))} />
    </div>
  {/each}
  <div>
    {#if options.length > 1}
      <AddChoice
        {label}
        {choices}
        prompt={steps ? "Add a step…" : `Add to ${label}…`}
        onadd={(place) => add(Number(place))}
      />
    {:else}
      <button type="button" class="button" aria-label="Add to {label}" onclick={() => add(0)}>
        <Plus /> Add
      </button>
    {/if}
  </div>
</div>

<style>
  .member {
    display: flex;
    align-items: start;
  }

  .boxed {
    padding: 8px 2px 10px 10px;
    border-left: 2px solid var(--line-strong);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: #ffffff08;

    /* Steps within steps need the width. */
    @media (width < 500px) {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto auto;
      padding: 0 4px 10px 8px;

      > div {
        grid-area: 2 / 1 / auto / -1;
        margin-top: -12px;
      }

      > :global(button) {
        z-index: 1;
        grid-area: 1 / 2;
        height: 32px;

        &:last-child {
          grid-column: 3;
        }
      }
    }
  }
</style>
