<script lang="ts">
  import { ImagePlus, Pencil, Trash } from "@lucide/svelte";
  import type { Recruit } from "../../api/prep/library";
  import EditorToken from "../creatures/EditorToken.svelte";
  import PiecePortrait from "../creatures/PiecePortrait.svelte";
  import SheetDialog from "../creatures/SheetDialog.svelte";
  import { getEditing } from "../editing.svelte";
  import { addMember, removeMember } from "./changes";

  const GROUPS = { character: "Your characters", squad: "Ready-made", enemy: "Others" };

  const editing = getEditing();
  const { squad } = $derived(editing.mission);
  const { recruits } = $derived(editing.choices);
  let tailoring = $state<string>();
  let portraying = $state<string>();
  const portrayed = $derived(squad.find(({ id }) => id === portraying));
  const tailored = $derived(squad.find(({ id }) => id === tailoring));

  /** A character of the roster can be in it only once. */
  const canJoin = ({ sheet, likeness }: Recruit) =>
    !likeness.problem && !(sheet.id && squad.some((each) => each.sheet.id === sheet.id));

  function add(select: HTMLSelectElement) {
    addMember(editing, recruits[Number(select.value)]!);
    select.value = "";
  }
</script>

<p class="muted">
  They play it in a trial, for the bots, and at a table that has no party. A group’s own party takes
  their place.
</p>
<ul>
  {#each squad as member (member.id)}
    {const { name, icon, summary, problem } = $derived(editing.lookOf(member))}
    <li class="row" aria-label={name}>
      <svg viewBox="-20 -20 40 40" aria-hidden="true">
        <EditorToken team={editing.draft.party} {icon} portrait={member.portrait} />
      </svg>
      <div class="grow">
        <strong class="clip">{name}</strong>
        <p class={problem ? "problem" : "clip muted"}>{problem ?? summary}</p>
      </div>
      <button
        class="button quiet square"
        title="Edit sheet"
        aria-label="Edit the sheet of {name}"
        onclick={() => (tailoring = member.id)}
      >
        <Pencil size={14} />
      </button>
      <button
        class="button quiet square"
        title="Portrait"
        aria-label="Change the portrait of {name}"
        onclick={() => (portraying = member.id)}
      >
        <ImagePlus size={14} />
      </button>
      <button
        class="button quiet square"
        title="Remove"
        aria-label="Remove {name}"
        onclick={() => removeMember(editing, member)}
      >
        <Trash size={14} />
      </button>
    </li>
  {/each}
</ul>
<select
  aria-label="Add to the squad"
  disabled={squad.length >= editing.choices.most_creatures}
  onchange={(event) => add(event.currentTarget)}
>
  <option value="">Add to the squad…</option>
  {#each Object.entries(GROUPS) as [kind, label] (kind)}
    {#if recruits.some((each) => each.kind === kind)}
      <optgroup {label}>
        {#each recruits as recruit, n}
          {#if recruit.kind === kind}
            <option value={n} disabled={!canJoin(recruit)}>{recruit.likeness.name}</option>
          {/if}
        {/each}
      </optgroup>
    {/if}
  {/each}
</select>

{#if portrayed}<PiecePortrait piece={portrayed} onclose={() => (portraying = undefined)} />{/if}
{#if tailored}
  <SheetDialog
    piece={tailored}
    name={editing.lookOf(tailored).name}
    onclose={() => (tailoring = undefined)}
  />
{/if}

<style>
  li {
    padding: 3px 0;
  }

  svg {
    flex: none;
    width: 32px;
    height: 32px;
  }

  strong {
    display: block;
    font: 600 14px var(--display);
  }

  .problem {
    color: var(--bad);
  }
</style>
