<!-- @component How the scene opens: with a fight or without one, and where the party comes in. -->
<script lang="ts">
  import { LogIn } from "@lucide/svelte";
  import Section from "../ui/Section.svelte";
  import Switch from "../ui/Switch.svelte";
  import { getEditing } from "./editing.svelte";
  import { squaresIn } from "./map/painting";
  import { ENTRY, SELECT } from "./map/tools";

  const editing = getEditing();
  const { draft, map } = $derived(editing);
  const marked = $derived(new Set(squaresIn(draft.entry)).size);
</script>

<Section title="How it opens">
  <select
    aria-label="How it opens"
    bind:value={() => draft.exploring, (exploring) => editing.change({ exploring })}
  >
    <option value={false}>With a fight</option>
    <option value={true}>With exploring</option>
  </select>
  {#if draft.exploring}
    <p class="muted">Everyone moves freely until you start a fight. It needs no creatures.</p>
  {/if}
  {#if map}
    <div class="row">
      <Switch
        label="Mark where the party comes in"
        on={marked > 0 || editing.tool === ENTRY}
        onchange={(on) => {
          editing.tool = on ? ENTRY : SELECT;
          if (!on) editing.change({ entry: [] });
        }}
      />
      {#if marked}<span class="row muted"><LogIn size={13} /> {marked}</span>{/if}
    </div>
    {#if !marked && editing.tool === ENTRY}
      <p class="muted">Now paint the squares on the map.</p>
    {/if}
  {/if}
</Section>

<style>
  p {
    font-size: 12px;
  }
</style>
