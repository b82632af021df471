<!-- @component What goes to the party's stash when an object is used. -->
<script lang="ts">
  import { ChevronDown } from "@lucide/svelte";
  import { untrack } from "svelte";
  import type { DraftObject } from "../../api/prep/library";
  import { getEditing } from "../editing.svelte";
  import Field from "../Field.svelte";
  import ListPicker from "../ListPicker.svelte";
  import NumberBox from "../NumberBox.svelte";

  type Loot = DraftObject["loot"];
  const MOST = 100;

  const { loot, onchange }: { loot: Loot; onchange: (loot: Loot) => void } = $props();
  const editing = getEditing();
  const { weapons, supplies } = $derived(editing.choices);
  const filled = $derived(
    !!(loot.credits || [...loot.weapons, ...loot.belongings, ...Object.keys(loot.supplies)].length),
  );
  let open = $state(untrack(() => filled));

  function stock(key: string, count: number | null) {
    const { [key]: _, ...others } = loot.supplies;
    onchange({ ...loot, supplies: count ? { ...others, [key]: count } : others });
  }

  function list(text: string) {
    const belongings = text.split("\n").map((line) => line.slice(0, 80));
    onchange({ ...loot, belongings: text ? belongings.slice(0, MOST) : [] });
  }
</script>

<details bind:open>
  <summary class="row">
    <ChevronDown size={14} /> Loot
    <span class="muted">{filled ? "goes to the party’s stash" : "none"}</span>
  </summary>
  <div>
    <Field label="Credits">
      <NumberBox
        placeholder="0"
        value={loot.credits || null}
        onchange={(credits) => onchange({ ...loot, credits: credits ?? 0 })}
      />
    </Field>
    {#each supplies as { value, label } (value)}
      <Field {label}>
        <NumberBox
          placeholder="0"
          value={loot.supplies[value] ?? null}
          onchange={(count) => stock(value, count)}
        />
      </Field>
    {/each}
    <ListPicker
      label="Weapons"
      repeats
      values={loot.weapons}
      choices={weapons}
      onchange={(chosen) => onchange({ ...loot, weapons: chosen.slice(0, MOST) })}
    />
    <Field label="Other things, one on each line" wide>
      <textarea bind:value={() => loot.belongings.join("\n"), list}></textarea>
    </Field>
  </div>
</details>

<style>
  details {
    grid-column: 1 / -1;
    border-block: 1px solid var(--line);

    &:not([open]) summary :global(svg) {
      rotate: -90deg;
    }
  }

  summary {
    min-height: var(--control);

    span {
      font-size: 12px;
    }
  }

  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
    padding-bottom: 10px;
  }
</style>
