<!-- @component A box for the face of each die that is rolled by hand. -->
<script lang="ts">
  interface Props {
    count: number;
    sides: number;
    faces: number[];
  }
  let { count, sides, faces = $bindable() }: Props = $props();

  /** Goes on to the next die once no further digit could fit this one. */
  function advance({ currentTarget: die }: { currentTarget: HTMLInputElement }) {
    const next = die.nextElementSibling;
    if (die.validity.valid && die.valueAsNumber * 10 > sides && next instanceof HTMLInputElement)
      next.select();
  }
</script>

{#each { length: count }, i}
  <input
    type="number"
    class="figure"
    inputmode="numeric"
    aria-label="Die {i + 1}"
    placeholder="d{sides}"
    min="1"
    max={sides}
    required
    bind:value={faces[i]}
    oninput={advance}
  />
{/each}

<style>
  input {
    width: 54px;
    padding: 0;
    font-size: 18px;
  }
</style>
