<!-- @component The ready-made pieces, and the scene's own objects and pins. -->
<script lang="ts">
  import { MapPin } from "@lucide/svelte";
  import type { SetPiece } from "../../api/prep/library";
  import ObjectIcon from "../../objects/ObjectIcon.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Section from "../../ui/Section.svelte";
  import { getEditing } from "../editing.svelte";
  import Field from "../Field.svelte";
  import { SELECT, type Brush } from "../map/tools";
  import PartRow from "../PartRow.svelte";
  import { squareOf } from "./moving";
  import ObjectForm from "./ObjectForm.svelte";
  import { shapeOf } from "./shape";

  const editing = getEditing();
  const { parts } = editing;
  const { draft, map, choices, tool } = $derived(editing);

  const PIN: Brush = { kind: "spot", name: "Pin", use: (at) => parts.pin(at) };
  const brushFor = (setPiece: SetPiece): Brush => ({
    kind: "spot",
    name: setPiece.name,
    about: setPiece.about,
    use: (at) => parts.drop(setPiece, at),
  });
  const inHand = ({ name }: Brush) => tool.kind === "spot" && tool.name === name;

  const taking = (brush: Brush) => ({
    "aria-pressed": inHand(brush),
    draggable: true,
    onclick: () => (editing.tool = inHand(brush) ? SELECT : brush),
    ondragstart({ dataTransfer }: DragEvent) {
      dataTransfer?.setData("application/x-omnitable-piece", brush.name);
      editing.tool = brush;
    },
    ondragend: () => (editing.tool = SELECT),
  });
  const focusIfEmpty = (box: HTMLTextAreaElement) =>
    void (box.value || setTimeout(() => box.focus()));
</script>

<Section title="Add to the scene">
  <div class="tiles">
    {#each choices.set_pieces as setPiece (setPiece.id)}
      <button
        title={setPiece.about}
        {...map ? taking(brushFor(setPiece)) : { onclick: () => parts.drop(setPiece) }}
      >
        <Icon word={setPiece.icon} size={17} />
        {setPiece.name}
      </button>
    {/each}
    {#if map}
      <button title="A note on the map that only you see." {...taking(PIN)}>
        <MapPin size={17} /> Pin
      </button>
    {/if}
  </div>
</Section>

<ul aria-label="Objects and pins">
  {#each draft.objects as thing, n (n)}
    <PartRow
      part={{ kind: "object", id: thing.id }}
      name={thing.name || "Object"}
      square={map && squareOf(thing)}
      problem={editing.saver.review.parts.objects[thing.id]}
    >
      {#snippet picture()}<ObjectIcon thing={shapeOf(thing)} size={26} />{/snippet}
      <ObjectForm {thing} />
    </PartRow>
  {/each}
  {#each map ? draft.pins : [] as pin, n (n)}
    <PartRow part={{ kind: "pin", id: pin.at }} name={pin.text || "Empty pin"} square={pin.at}>
      {#snippet picture()}<span class="pin"><MapPin size={17} /></span>{/snippet}
      <Field label="Your note" wide>
        <textarea
          maxlength={choices.longest_pin}
          placeholder="Only you read this."
          bind:value={() => pin.text, (text) => parts.writePin(pin, text)}
          {@attach focusIfEmpty}></textarea>
      </Field>
    </PartRow>
  {/each}
</ul>

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(84px, 1fr));
    gap: 4px;
  }

  button {
    display: grid;
    justify-items: center;
    gap: 2px;
    padding: 6px 2px 4px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    font: 600 12px var(--display);
    text-align: center;

    :global(svg) {
      color: var(--amber);
    }

    &:hover,
    &[aria-pressed="true"] {
      border-color: var(--amber);
      background: var(--amber-glow);
    }
  }

  .pin {
    display: grid;
    place-items: center;
    width: 26px;
    color: var(--info);
  }
</style>
