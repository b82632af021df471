<!-- @component What a creature or a team does when it breaks, and what makes it break. -->
<script lang="ts">
  import Field from "../editor/Field.svelte";
  import NumberBox from "../editor/NumberBox.svelte";
  import { USUAL, type Point } from "./points";

  interface Props {
    point: Point | undefined;
    /** Whom a team may have for its leader. A creature has no such list. */
    leaders?: { id: string; name: string }[];
    onchange: (point: Point | undefined) => void;
  }

  const { point, leaders, onchange }: Props = $props();
  const choose = (then: Point["then"] | "") =>
    onchange(then ? { ...(point ?? USUAL), then } : undefined);
  // An empty box is on its way to a number, unless a leader will do instead.
  const share = (was: Point, percent: number | null) =>
    (percent || was.leader) && onchange({ ...was, percent });
  const lead = (was: Point, id: string) =>
    onchange({ ...was, leader: id || null, percent: was.percent ?? (id ? null : USUAL.percent) });
</script>

<div class="fields">
  <Field label={leaders ? "Team’s morale" : "Morale"} wide={!point}>
    <select bind:value={() => point?.then ?? "", choose}>
      <option value="">Fights to the end</option>
      <option value="flee">Flees</option>
      <option value="surrender">Surrenders</option>
    </select>
  </Field>
  {#if point}
    <Field label={leaders ? "At % lost" : "At % health"}>
      <NumberBox min={1} max={99} value={point.percent} onchange={(n) => share(point, n)} />
    </Field>
    {#if leaders}
      <Field label="Or when its leader falls" wide>
        <select bind:value={() => point.leader ?? "", (id) => lead(point, id)}>
          <option value="">No leader</option>
          {#each leaders as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </Field>
    {/if}
  {/if}
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 72px;
    gap: 8px;
  }
</style>
