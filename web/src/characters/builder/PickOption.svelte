<!-- @component One pick, with what it would change or why it is not allowed. -->
<script lang="ts">
  import { Check, Lock } from "@lucide/svelte";
  import type { Field, Pick } from "../../api/characters";
  import Icon from "../../ui/Icon.svelte";
  import RulesLine from "../../ui/RulesLine.svelte";
  import OriginTag from "../../ui/OriginTag.svelte";
  import { getForm } from "./form";

  const ROLES: Partial<Record<Field["kind"], string>> = { one: "radio", many: "checkbox" };

  interface Props {
    field: Field;
    pick: Pick;
    chip: boolean;
    /** The one of its list that Tab stops at. */
    first: boolean;
  }
  const { field, pick, chip, first }: Props = $props();
  const { value, label, text, note, origin, closed, changes } = $derived(pick);
  /** The tick shows at once, before the table has answered. */
  let asked = $state<boolean>();
  const chosen = $derived(asked ?? pick.chosen);
  const role = $derived(ROLES[field.kind]);
  const barred = $derived(Boolean(closed) && !chosen);
  const form = getForm();
  const id = $props.id();

  async function choose() {
    if (barred) return;
    if (role) asked = field.kind === "one" || !chosen;
    await form.edit(field.key, value);
    asked = undefined;
  }
</script>

<button
  class={[field.kind, { chip, chosen }]}
  {role}
  tabindex={first ? 0 : -1}
  aria-label={label}
  aria-describedby={id}
  aria-checked={role ? chosen : undefined}
  aria-disabled={barred}
  title={chip ? changes.join("\n") : undefined}
  onclick={choose}
>
  {#if field.key === "icon"}
    <Icon word={value} />
  {:else if barred}
    <span class="mark locked"><Lock size={13} /></span>
  {:else if role}
    <span class="mark">
      {#if chosen}<Check size={12} strokeWidth={3.5} />{/if}
    </span>
  {/if}
  <span class="grow">
    <span class="title">
      <strong>{label}</strong>
      {#if origin && origin !== "book"}<OriginTag {origin} />{/if}
      {#if note}<span class="note figure">{note}</span>{/if}
    </span>
    <span class="more" {id}>
      {#each text ? text.split("\n") : [] as line}<span class="text muted">
          <RulesLine {line} />
        </span>{/each}
      {#if closed}<span class="closed">{closed}</span>{/if}
      {#if changes.length}
        <span class="changes">
          {#each chip ? changes.slice(0, field.kind === "actions" ? 3 : 2) : changes as change}<span>
              {change}
            </span>{/each}
        </span>
      {/if}
    </span>
  </span>
</button>

<style>
  button {
    display: flex;
    align-items: start;
    gap: 10px;
    min-width: 0;
    padding: 9px 11px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    scroll-margin-top: 52px;

    @media (hover: hover) {
      &:hover {
        border-color: var(--amber-line);
      }
    }
  }

  .chip {
    align-items: center;
    gap: 8px;
    min-height: var(--control);
    padding-block: 4px;
  }

  .actions {
    border-color: var(--amber-line);
    color: var(--amber);
  }

  button.chosen {
    border-color: var(--amber);
    background: var(--amber-wash);
  }

  button[aria-disabled="true"] {
    border-color: var(--line);
    border-style: dashed;
    background: none;
    color: var(--faint);
    cursor: default;
    --lead: currentColor;

    .text {
      color: inherit;
    }
  }

  .mark {
    display: grid;
    flex: none;
    place-items: center;
    width: 16px;
    height: 16px;
    margin-block: 1px;
    border: 1px solid var(--amber-line);
    border-radius: 3px;

    .one & {
      border-radius: 50%;
    }

    .chosen & {
      background: var(--amber);
      color: var(--on-amber);
    }

    &.locked {
      border: 0;
    }
  }

  .title {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 7px;
  }

  strong {
    font: 600 13.5px/18px var(--display);
  }

  .note {
    margin-left: auto;
    color: var(--muted);
    font-size: 11.5px;
  }

  .more {
    display: grid;
    gap: 3px;
    font-size: 12px;
    line-height: 1.4;

    &:has(.text) {
      margin-top: 2px;
    }
  }

  .closed {
    color: var(--armour);

    &::first-letter {
      text-transform: uppercase;
    }
  }

  .changes {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    color: var(--info);
    font-size: 11.5px;
  }
</style>
