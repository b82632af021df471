<!-- @component The selected creature's part in this fight. -->
<script lang="ts">
  import { Copy, ImagePlus, Pencil, Trash, X } from "@lucide/svelte";
  import type { Piece } from "../../api/prep/library";
  import { place, squareName } from "../../map/cells/places";
  import PointFields from "../../morale/PointFields.svelte";
  import type { Point } from "../../morale/points";
  import { notices } from "../../ui/notices.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { getEditing } from "../editing.svelte";
  import Field from "../Field.svelte";
  import NumberBox from "../NumberBox.svelte";
  import PiecePortrait from "./PiecePortrait.svelte";
  import SheetDialog from "./SheetDialog.svelte";

  const { piece }: { piece: Piece } = $props();
  const editing = getEditing();
  const { name, size, summary, problem } = $derived(editing.lookOf(piece));
  const { statuses } = $derived(editing.choices);
  let tailoring = $state(false);
  let portraying = $state(false);

  function move(input: HTMLInputElement) {
    const typed = input.value.trim().toUpperCase();
    const at = place(typed);
    if (editing.freeSquares(piece).fits(at, size))
      return editing.amend(piece, { at: squareName(at) });
    notices.current = { text: `“${typed}” is not a free square of this map.`, bad: true };
    input.value = piece.at ?? "";
  }

  function arrive(how: string) {
    editing.amend(piece, { arrives: how === "round" ? 3 : how ? "called" : null });
  }

  function setMorale(point?: Point) {
    const morale = point?.percent ? { health: point.percent, then: point.then } : null;
    editing.amend(piece, { morale }, `${piece.id} morale`);
  }

  function inflict(select: HTMLSelectElement) {
    editing.amend(piece, { statuses: [...piece.statuses, select.value] });
    select.value = "";
  }
</script>

<div class="form stack" role="group" aria-label="Selected creature">
  <p class={problem ? "problem" : "muted"}>{problem ?? summary}</p>
  <div class="row">
    <select
      class="grow"
      aria-label="Team"
      title="Team"
      bind:value={() => piece.team, (team) => editing.changeTeam(piece, team)}
    >
      {#each editing.draft.teams as team}<option>{team}</option>{/each}
    </select>
    {#if editing.map}
      <input
        aria-label="Square"
        title="Square"
        maxlength="6"
        autocomplete="off"
        value={piece.at ?? ""}
        onchange={(event) => move(event.currentTarget)}
      />
    {/if}
    <Switch
      label="Hidden"
      on={piece.hidden}
      onchange={(hidden) => editing.amend(piece, { hidden })}
    />
  </div>
  <Switch
    label="Neutral until engaged"
    on={piece.neutral}
    onchange={(neutral) => editing.makeNeutral(piece, neutral)}
  />
  <div class="pair">
    <Field label="Arrives" wide={typeof piece.arrives !== "number"}>
      <select
        bind:value={
          () => (typeof piece.arrives === "number" ? "round" : (piece.arrives ?? "")), arrive
        }
      >
        <option value="">At the start</option>
        <option value="round">In a later round</option>
        <option value="called">When you or a trigger call it</option>
      </select>
    </Field>
    {#if typeof piece.arrives === "number"}
      <Field label="Round">
        <NumberBox
          min={1}
          max={editing.choices.latest_round}
          value={piece.arrives}
          onchange={(arrives) => arrives && editing.amend(piece, { arrives }, `${piece.id} round`)}
        />
      </Field>
    {/if}
    <Field label="Your note" wide>
      <textarea
        maxlength="4000"
        placeholder="What it wants, and what it knows. Only you read this."
        bind:value={() => piece.note, (note) => editing.amend(piece, { note }, `${piece.id} note`)}
      ></textarea>
    </Field>
  </div>
  <PointFields
    point={piece.morale
      ? { ...piece.morale, percent: piece.morale.health, leader: null }
      : undefined}
    onchange={setMorale}
  />
  <select aria-label="Starts with a status" onchange={(event) => inflict(event.currentTarget)}>
    <option value="">Starts with a status…</option>
    {#each statuses as { id, label } (id)}<option value={id}>{label}</option>{/each}
  </select>
  {#if piece.statuses.length}
    <div class="row wrap">
      {#each piece.statuses as status, n}
        {const label = $derived(statuses.find(({ id }) => id === status)?.label ?? status)}
        <button
          class="button"
          aria-label="Clear {label}"
          onclick={() => editing.amend(piece, { statuses: piece.statuses.toSpliced(n, 1) })}
        >
          {label}
          <X size={13} />
        </button>
      {/each}
    </div>
  {/if}
  <div class="actions row">
    <button class="button" onclick={() => (tailoring = true)}>
      <Pencil size={14} /> Edit sheet
    </button>
    <button class="button" onclick={() => (portraying = true)}>
      <ImagePlus size={14} /> Portrait
    </button>
  </div>
  <div class="actions row">
    <button class="button quiet" title="Ctrl+D" onclick={() => editing.copy(piece)}>
      <Copy size={14} /> Copy
    </button>
    <button class="button quiet" title="Delete" onclick={() => editing.remove(piece)}>
      <Trash size={14} /> Remove
    </button>
  </div>
</div>

{#if portraying}<PiecePortrait {piece} onclose={() => (portraying = false)} />{/if}
{#if tailoring}<SheetDialog {piece} {name} onclose={() => (tailoring = false)} />{/if}

<style>
  .form {
    padding: 2px 12px 12px;
  }

  p {
    font-size: 12px;
  }

  .problem {
    color: var(--bad);
  }

  input {
    width: 56px;
    text-align: center;
    text-transform: uppercase;
  }

  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 72px;
    gap: 8px;
  }

  .actions {
    gap: 2px;
  }
</style>
