<!-- @component One thing that a trigger does: the blanks of its menu, or else its text. -->
<script lang="ts">
  import { ArrowUp, X } from "@lucide/svelte";
  import type { DraftLine, DraftTrigger, LineBlank } from "../../api/prep/library";
  import { squareName } from "../../map/cells/places";
  import { getEditing } from "../editing.svelte";
  import Field from "../Field.svelte";
  import ListPicker from "../ListPicker.svelte";
  import { SELECT } from "../map/tools";
  import NumberBox from "../NumberBox.svelte";
  import { offeredFor } from "./blanks";
  import Menu from "./Menu.svelte";

  interface Props {
    trigger: DraftTrigger;
    line: DraftLine;
    onchange: (line: DraftLine, topic?: string) => void;
    onraise?: () => void;
    onremove: () => void;
  }
  const { trigger, line, onchange, onraise, onremove }: Props = $props();

  const ON_THE_MAP = { value: "?", label: "Choose on the map…" };
  const WHERE_TO_MAKE: Record<string, string> = {
    latecomer: "First set when a creature arrives",
    handout: "First add a handout to the mission",
    scene: "It needs a mission of several scenes",
  };

  const editing = getEditing();
  const menu = $derived(editing.choices.menus.find(({ verb }) => verb === line.verb));
  const title = $derived(menu?.label ?? "Command");
  let picking: object | undefined;

  function fill({ key, kind }: LineBlank, value: string) {
    const { [key]: _, ...others } = line.values;
    const values = value ? { ...others, [key]: value } : others;
    onchange({ ...line, values }, kind === "menu" ? undefined : key);
  }

  function choose(blank: LineBlank, value: string) {
    if (value !== ON_THE_MAP.value) return fill(blank, value);
    const block = blank.place === "block";
    picking = editing.tool = {
      kind: "spot",
      name: title,
      block,
      use(at, from) {
        fill(blank, [...new Set((block ? [from, at] : [at]).map(squareName))].join(":"));
        editing.tool = SELECT;
      },
    };
  }

  // The square that is being chosen is for this line, and for no other that takes its place.
  $effect(() => {
    void line;
    return () => void (editing.tool === picking && (editing.tool = SELECT));
  });
</script>

<li aria-label={title}>
  <div class="title row">
    <strong class="grow clip">{title}</strong>
    {#if onraise}
      <button class="button quiet square" aria-label="Do this sooner" onclick={onraise}>
        <ArrowUp size={14} />
      </button>
    {/if}
    <button class="button quiet square" aria-label="Remove this step" onclick={onremove}>
      <X size={14} />
    </button>
  </div>
  {#each menu?.blanks ?? [] as blank (blank.key)}
    {const { label, kind, place, names } = $derived(blank)}
    {const value = $derived(line.values[blank.key] ?? "")}
    {const offered = $derived(offeredFor(editing, trigger, blank))}
    {const none = $derived(WHERE_TO_MAKE[names[0] ?? ""])}
    {#if kind === "prose"}
      <Field {label} wide>
        <textarea maxlength="1500" bind:value={() => value, (text) => fill(blank, text)}></textarea>
      </Field>
    {:else if kind === "number"}
      <Field {label}>
        <NumberBox value={value ? +value : null} onchange={(n) => fill(blank, String(n ?? ""))} />
      </Field>
    {:else if kind !== "menu"}
      <Field {label}>
        <input
          maxlength="80"
          placeholder={kind === "dice" ? "A number, or dice" : ""}
          bind:value={() => value, (text) => fill(blank, text)}
        />
      </Field>
    {:else if blank.several || value.includes(",") || (place && !editing.map)}
      <ListPicker
        label={place ? "Who is caught" : label}
        {none}
        values={value ? value.split(",") : []}
        choices={offered}
        onchange={(values) => fill(blank, values.join())}
      />
    {:else}
      <Menu
        {label}
        {value}
        {none}
        wide={menu!.blanks.length === 1 || (names.length > 0 && !place)}
        optional={blank.keyed}
        choices={place ? [ON_THE_MAP, ...offered] : offered}
        onchange={(chosen) => choose(blank, chosen)}
      />
    {/if}
  {/each}
  {#if !menu}
    <Field label="As you would type it at the table" wide>
      <input
        maxlength="2000"
        spellcheck="false"
        autocapitalize="off"
        bind:value={() => line.text, (text) => onchange({ verb: "", values: {}, text }, "text")}
      />
    </Field>
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
    padding: 0 8px 8px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
  }

  .title {
    grid-column: 1 / -1;
    gap: 0;
    margin: 0 -8px -8px 0;
  }

  strong {
    font: 600 13px var(--display);
  }
</style>
