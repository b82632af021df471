<script lang="ts">
  import { RotateCcw } from "@lucide/svelte";
  import ShapeChoice from "../../map/cells/ShapeChoice.svelte";
  import MapImport from "../../map/import/MapImport.svelte";
  import LookChoice from "../../map/looks/LookChoice.svelte";
  import BackdropField from "../../scenes/BackdropField.svelte";
  import Section from "../../ui/Section.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { getEditing } from "../editing.svelte";
  import MapEdges from "./MapEdges.svelte";
  import { blankMap, resized, sizeOf } from "./painting";
  import RegridDialog from "./RegridDialog.svelte";
  import { isBare, regridded, type NewGrid } from "./regridding";
  import { SELECT } from "./tools";

  const editing = getEditing();
  const { map, draft, choices } = $derived(editing);

  function useMap(on: boolean) {
    editing.tool = SELECT;
    if (on) editing.useMap(draft.map ?? blankMap());
    else editing.change({ by_description: true });
  }

  let proposed = $state.raw<NewGrid>();

  function regrid(wanted: NewGrid) {
    if (isBare(draft)) editing.useMap(regridded(map!, wanted).map);
    else proposed = wanted;
  }

  function resize(side: "width" | "height", input: HTMLInputElement) {
    const size = sizeOf(map!);
    const wanted = Math.round(input.valueAsNumber) || size[side];
    input.valueAsNumber = size[side] = Math.min(choices.longest_side, Math.max(1, wanted));
    editing.useMap(resized(map!, size.width, size.height));
  }
</script>

<Section title="Ground">
  <Switch label="Play on a map" on={!!map} onchange={useMap} />
  {#if map}
    {const size = $derived(sizeOf(map))}
    <ShapeChoice shape={(proposed ?? map).shape} onchange={(shape) => regrid({ shape })} />
    <div class="row">
      {#each [["width", "Width"], ["height", "Height"]] as const as [side, label] (side)}
        <label class="row grow">
          {label}
          <input
            class="grow"
            type="number"
            min="1"
            max={choices.longest_side}
            value={size[side]}
            onchange={(event) => resize(side, event.currentTarget)}
          />
        </label>
      {/each}
    </div>
    <MapEdges />
    <LookChoice look={map.look} onchange={(look) => editing.change({ map: { ...map, look } })} />
    <Switch label="Fog of war" on={draft.fog} onchange={(fog) => editing.change({ fog })} />
    <p class="muted">Players see only what the party can see, and the ground it has explored.</p>
  {:else}
    <p class="muted">This scene is played by description: you say how far apart creatures are.</p>
  {/if}
</Section>

{#if !map}
  <Section title="Backdrop">
    <BackdropField
      id={draft.backdrop}
      seed={draft.name}
      onchange={(backdrop) => editing.change({ backdrop })}
    />
    <p class="muted">It is shown with the briefing, whenever no fight is on.</p>
  </Section>
{/if}

<Section title="Your own map">
  <MapImport
    {map}
    onrefit={regrid}
    onchange={(picked) =>
      editing.useMap({ ...blankMap(), ...picked, look: picked.look ?? map?.look })}
  />
</Section>

{#if map}
  {const { width, height } = $derived(sizeOf(map))}
  <Section title="Start again">
    <div>
      <button
        class="button"
        onclick={() =>
          editing.change({
            map: { ...blankMap(map.shape, width, height), look: map.look },
            evac: [],
            entry: [],
          })}
      >
        <RotateCcw /> Clear the map
      </button>
    </div>
  </Section>
{/if}

{#if proposed}<RegridDialog wanted={proposed} onclose={() => (proposed = undefined)} />{/if}

<style>
  p {
    font-size: 12px;
  }
</style>
