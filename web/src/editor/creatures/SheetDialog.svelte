<!-- @component One creature's sheet, changed for this encounter alone. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { reasonFor } from "../../api/client";
  import type { Piece, SheetForm } from "../../api/prep/library";
  import Fields from "../../characters/builder/Fields.svelte";
  import { setForm } from "../../characters/builder/form";
  import { characterLink } from "../../route.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { Typing } from "../../browser/autosave";
  import { getEditing } from "../editing.svelte";

  const props: { piece: Piece; name: string; onclose: () => void } = $props();
  const editing = getEditing();
  let form = $state.raw<SheetForm>();
  let problem = $state<string>();
  let step = "";
  let queue = Promise.resolve(true);

  const { id, character, template } = $derived(props.piece.sheet);
  const base = $derived(character ? { id, character } : template ? { template } : undefined);
  const changed = $derived(Object.keys(props.piece.sheet).some((key) => base && !(key in base)));

  /** One at a time, so that each edit starts from the sheet that the last one left. */
  function ask(key: string | null = null, value = "") {
    const { id } = props.piece;
    return (queue = queue.then(async () => {
      const piece = editing.shownPieces.find((each) => each.id === id)!;
      try {
        await editing.saver.finish();
        form = await editing.routes.tailor({ piece, step, key, value });
        if (key) editing.amend(piece, { sheet: form.sheet }, `${id} ${key}`);
        problem = undefined;
      } catch (error) {
        problem = reasonFor(error);
      }
      return !problem;
    }));
  }

  function turnTo(wanted: string) {
    step = wanted;
    ask();
  }

  function reset() {
    editing.amend(props.piece, { sheet: base });
    ask();
  }

  const typing = new Typing(`${location.hash} ${untrack(() => props.piece.id)}`, ask);
  setForm({ edit: ask, typing });
  ask();
  onMount(() => typing.resume());
</script>

<Dialog title={props.name} width={980} onclose={props.onclose}>
  <div class="row wrap">
    <p class="grow muted">
      Changes here are for this {editing.isMission ? "mission" : "encounter"} alone.
      {#if character && id}
        <a href={characterLink(`${id}`)}>Open the character</a> to change it for good.
      {/if}
    </p>
    {#if changed}<button class="button quiet" onclick={reset}>Back to the original</button>{/if}
  </div>
  {#if form}
    <nav class="row wrap" aria-label="Parts of the sheet">
      {#each Object.entries(form.steps) as [id, label] (id)}
        <button class="button" aria-pressed={form.step === id} onclick={() => turnTo(id)}>
          {id === "start" ? "Name and token" : label}
        </button>
      {/each}
    </nav>
  {/if}
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <div class="fields">
    {#if form}{#key form.step}<Fields fields={form.fields} />{/key}{/if}
  </div>
  <form class="row" method="dialog"><button class="button primary">Done</button></form>
</Dialog>

<style>
  nav {
    gap: 4px;
  }

  a {
    color: var(--amber);
  }

  .problem {
    color: var(--bad);
  }

  /* The dialog keeps its size from one part of the sheet to the next. */
  .fields {
    position: relative;
    height: clamp(200px, 100dvh - 300px, 460px);
    padding: 10px;
    border-radius: var(--radius);
    background: var(--void);
    overflow-y: auto;
  }

  form {
    justify-content: end;
  }
</style>
