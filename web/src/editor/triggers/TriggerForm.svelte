<!-- @component A trigger's name, what sets it off, and its lines. -->
<script lang="ts">
  import { Brush } from "@lucide/svelte";
  import type { DraftLine, DraftTrigger, LineMenu } from "../../api/prep/library";
  import { notices } from "../../ui/notices.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { getEditing } from "../editing.svelte";
  import Field from "../Field.svelte";
  import { SELECT } from "../map/tools";
  import { choicesOf, type Noun } from "../names";
  import NumberBox from "../NumberBox.svelte";
  import { offeredFor } from "./blanks";
  import LineForm from "./LineForm.svelte";
  import Menu from "./Menu.svelte";

  type When = DraftTrigger["when"];
  const OCCASIONS: Record<When, string> = {
    enters: "One of the party enters an area",
    round: "A round starts",
    used: "An object is used",
    failed: "Someone fails at an object",
    destroyed: "An object is destroyed",
    down: "Someone goes down",
    won: "A side wins the fight",
  };
  const SUBJECTS: Partial<Record<When, Noun[]>> = {
    used: ["object"],
    failed: ["object"],
    destroyed: ["body"],
    down: ["creature", "team"],
    won: ["team"],
  };
  const TYPED = "typed";

  const { trigger }: { trigger: DraftTrigger } = $props();
  const editing = getEditing();
  const { parts } = editing;
  const { map, choices } = $derived(editing);
  const { when, lines } = $derived(trigger);
  const menus = $derived(choices.menus.filter(({ needs_map }) => map || !needs_map));
  const drawing = $derived(editing.tool.kind === "area");
  const amend = (changes: Partial<DraftTrigger>, topic?: string) =>
    parts.amendTrigger(trigger, changes, topic);

  const subjectsOf = (when: When) => choicesOf(editing, SUBJECTS[when] ?? []);

  function happens(when: When) {
    const subjects = subjectsOf(when).map(({ value }) => value);
    amend({ when, about: subjects.includes(trigger.about) ? trigger.about : (subjects[0] ?? "") });
    editing.tool = SELECT;
    if (when === "enters" && !trigger.area.length) parts.drawArea();
  }

  function settleName(input: HTMLInputElement) {
    if (input.value === trigger.name) return;
    notices.current = { text: "Each trigger needs a name of its own.", bad: true };
    input.value = trigger.name;
  }

  function usual({ verb, blanks }: LineMenu): DraftLine {
    const values = blanks.flatMap((blank) => {
      const offered = offeredFor(editing, trigger, blank).map(({ value }) => value);
      const all = blank.names.includes("latecomer") ? offered.join() : "";
      const value = blank.keyed ? "" : blank.several ? all : blank.usual || offered[0];
      return value ? [[blank.key, value]] : [];
    });
    return { verb, values: Object.fromEntries(values), text: "" };
  }

  function add(select: HTMLSelectElement) {
    const menu = menus.find(({ verb }) => verb === select.value);
    amend({ lines: [...lines, menu ? usual(menu) : { verb: "", values: {}, text: "gm: " }] });
    select.value = "";
    if (drawing) editing.tool = SELECT;
  }
</script>

<Field label="Name" wide>
  <input
    maxlength="70"
    value={trigger.name}
    oninput={({ currentTarget }) => parts.renameTrigger(trigger, currentTarget.value)}
    onchange={({ currentTarget }) => settleName(currentTarget)}
  />
</Field>
<Field label="When" wide>
  <select bind:value={() => when, happens}>
    {#each Object.entries(OCCASIONS) as [value, label] (value)}
      {#if value !== "enters" || map || when === value}<option {value}>{label}</option>{/if}
    {/each}
  </select>
</Field>
{#if when === "round"}
  <Field label="Round">
    <NumberBox
      min={1}
      max={1000}
      value={trigger.round}
      onchange={(round) => round && amend({ round }, "round")}
    />
  </Field>
{:else if when !== "enters"}
  <Menu
    label={when === "down" ? "Who" : "Which"}
    wide
    value={trigger.about}
    choices={subjectsOf(when)}
    none={when === "destroyed" ? "No object has health yet" : undefined}
    onchange={(about) => amend({ about })}
  />
{:else if map}
  <button
    class="button"
    aria-pressed={drawing}
    onclick={() => (drawing ? (editing.tool = SELECT) : parts.drawArea())}
  >
    <Brush size={14} /> Draw its area
  </button>
{:else}
  <p class="wide muted">With no map, only you can set it off.</p>
{/if}
<div class="repeat">
  <Switch
    label={when === "round" ? "And each after" : "Every time"}
    on={trigger.repeat}
    onchange={(repeat) => amend({ repeat })}
  />
</div>

<ol class="wide stack" aria-label="What it does">
  {#each lines as line, n (n)}
    <LineForm
      {trigger}
      {line}
      onchange={(next, topic) => amend({ lines: lines.with(n, next) }, topic && `${n} ${topic}`)}
      onraise={n
        ? () => amend({ lines: lines.toSpliced(n - 1, 2, line, lines[n - 1]!) })
        : undefined}
      onremove={() => amend({ lines: lines.toSpliced(n, 1) })}
    />
  {/each}
</ol>
<select
  class="wide add"
  aria-label="Do"
  disabled={lines.length >= choices.most_lines}
  onchange={(event) => add(event.currentTarget)}
>
  <option value="">{lines.length ? "And then do…" : "Do…"}</option>
  {#each new Set(menus.map(({ group }) => group)) as group (group)}
    <optgroup label={group}>
      {#each menus.filter((menu) => menu.group === group) as { verb, label } (verb)}
        <option value={verb}>{label}</option>
      {/each}
    </optgroup>
  {/each}
  <optgroup label="Anything else"><option value={TYPED}>Type a command</option></optgroup>
</select>

<style>
  .wide {
    grid-column: 1 / -1;
  }

  ol:not(:has(:global(li))) {
    display: none;
  }

  p {
    font-size: 12px;
  }

  .repeat {
    align-self: end;
  }

  .add {
    border-color: var(--amber-line);
    color: var(--amber);
  }
</style>
