<!-- @component A field's options: chips if they are few and plain, or else a list to search. -->
<script lang="ts">
  import { ChevronDown } from "@lucide/svelte";
  import { untrack } from "svelte";
  import type { Field } from "../../api/characters";
  import { arrows } from "../../browser/arrow-keys";
  import { matches } from "../../text/search";
  import PickOption from "./PickOption.svelte";
  import { isList } from "../grouping";

  const SEARCHED_FROM = 9;

  interface Props {
    field: Field;
    /** Whether it is shut until it is wanted, so that its neighbours stay in sight. */
    folds?: boolean;
    /** Whether the step's own title says its label already. */
    titled?: boolean;
  }
  const { field, folds = false, titled = false }: Props = $props();
  const { label, help, status, picks, kind } = $derived(field);
  const list = $derived(isList(field));
  const long = $derived(list && picks.length >= SEARCHED_FROM);
  const chosen = $derived(picks.filter(({ chosen }) => chosen));
  let search = $state("");

  // What is forbidden goes last, but only as the list opens: later, nothing moves under the finger.
  const late = untrack(
    () => new Set(picks.filter((pick) => long && pick.closed && !pick.chosen).map((p) => p.value)),
  );
  const found = $derived(
    picks.filter((each) => matches(search, each.label, each.text, each.group, each.note)),
  );
  const groups = $derived.by(() => {
    const early = found.filter(({ value }) => !late.has(value));
    const last = found.filter(({ value }) => late.has(value));
    const names = [...new Set(early.map(({ group }) => group))];
    return [
      ...names.map((name) => ({ name, members: early.filter(({ group }) => group === name) })),
      { name: last.every(({ closed }) => closed) ? "Not allowed for now" : "More", members: last },
    ].filter(({ members }) => members.length);
  });
  const first = $derived(found.find(({ chosen }) => chosen) ?? groups[0]?.members[0]);

  const reveal = (node: Element) => node.scrollIntoView({ block: "nearest" });
</script>

{#snippet heading()}
  <div class="heading row wrap">
    <h3 class={{ unseen: titled && !folds }}>{label}</h3>
    {#if status}<span class="status">{status}</span>{/if}
    {#if (folds || long) && kind !== "actions"}
      <span
        class={[
          "chosen grow clip",
          { none: !chosen.some(({ text, value }) => text || (long && value)) },
        ]}
      >
        {chosen.map(({ label }) => label).join(", ") || (status ? "" : "None chosen")}
      </span>
    {/if}
  </div>
  {#if help}<p class="help muted">{help}</p>{/if}
{/snippet}

{#snippet options()}
  {#if long}
    <div class="search">
      <input
        type="search"
        aria-label="Search {label}"
        placeholder="Search {picks.length} options"
        bind:value={search}
      />
    </div>
  {/if}
  <div
    class={list ? "list" : "chips"}
    role={kind === "one" ? "radiogroup" : "group"}
    aria-label={label}
    {@attach arrows}
  >
    {#each groups as { name, members }}
      {#if name}<h4 class="caption">{name}</h4>{/if}
      {#each members as pick (pick.value)}
        <PickOption {field} {pick} chip={!list} first={pick === first} />
      {/each}
    {/each}
    {#if search && !found.length}<p class="muted">Nothing matches “{search}”.</p>{/if}
  </div>
{/snippet}

{#if folds}
  <details
    name="picks"
    ontoggle={(event) => event.currentTarget.open && reveal(event.currentTarget)}
  >
    <summary class="row">
      <div class="grow">{@render heading()}</div>
      <ChevronDown color="var(--amber)" />
    </summary>
    <div class="inside stack">{@render options()}</div>
  </details>
{:else}
  <div class="stack">
    {#if (label && !titled) || status || help || long}<div>{@render heading()}</div>{/if}
    {#if picks.length}{@render options()}{/if}
  </div>
{/if}

<style>
  h3 {
    font-size: 14.5px;
  }

  h4 {
    grid-column: 1 / -1;
    width: 100%;
    margin: 8px 0 0;
  }

  .heading {
    align-items: baseline;
    row-gap: 0;
  }

  .status,
  .chosen,
  .help {
    font-size: 12px;
  }

  .status {
    color: var(--info);
  }

  .chosen {
    font-weight: 600;

    &.none {
      color: var(--faint);
      font-weight: 400;
    }

    summary & {
      text-align: right;
    }
  }

  .help {
    margin-top: 2px;
  }

  .search {
    position: sticky;
    top: 0;
    z-index: 1;
    display: grid;
    margin: -4px 0;
    padding: 6px 0;
    background: var(--void);
  }

  .list {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(290px, 1fr));
    gap: 6px;

    /* "None" and its like have nothing to say, and would make a tall empty card. */
    &:has(:global(.text)) > :global(button:first-child:not(:has(.text))) {
      grid-column: 1 / -1;
    }
  }

  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;

    &:has(:global(.changes)):not([role="group"]) {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(168px, 1fr));
    }
  }

  summary {
    min-height: 44px;
    padding: 7px 12px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--raised);

    &:hover {
      border-color: var(--amber-line);
    }

    [open] > & > :global(svg) {
      rotate: 180deg;
    }
  }

  .inside {
    padding: 10px 0;
  }
</style>
