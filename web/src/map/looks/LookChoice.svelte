<!-- @component Chooses the kind of place that a painted map is drawn as. -->
<script lang="ts">
  import { LOOKS, USUAL_LOOK, type LookName } from "./looks";

  /** `onchange` may take a while, and may be refused. */
  const { look, onchange }: { look?: LookName | null; onchange: (look: LookName) => unknown } =
    $props();
  const value = $derived(look ?? USUAL_LOOK);

  async function choose(select: HTMLSelectElement) {
    await onchange(select.value as LookName);
    select.value = value;
  }
</script>

<label class="row">
  <span class="grow">Look of the map</span>
  <select {value} onchange={(event) => choose(event.currentTarget)}>
    {#each Object.entries(LOOKS) as [id, { name }] (id)}<option value={id}>{name}</option>{/each}
  </select>
</label>
