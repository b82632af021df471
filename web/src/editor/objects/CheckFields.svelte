<!-- @component One of the game's checks and its difficulty. Any more than that is shown as text. -->
<script lang="ts">
  import { getEditing } from "../editing.svelte";
  import Field from "../Field.svelte";
  import NumberBox from "../NumberBox.svelte";

  const { check, onchange }: { check: string; onchange: (check: string) => void } = $props();
  const editing = getEditing();
  const menu = $derived(editing.choices.check);
  const [skill = "", target = "", ...more] = $derived(check.split(" "));
  const level = $derived(target.slice(menu?.prefix.length));
  const fits = $derived(
    !!menu &&
      !more.length &&
      menu.skills.some(({ value }) => value === skill) &&
      target.startsWith(menu.prefix) &&
      (/^\d+$/.test(level) || menu.levels.some(({ value }) => value === level)),
  );
  let typing = $state(false);

  const set = (skill: string, level: string) =>
    onchange(skill && `${skill} ${menu!.prefix}${level || menu!.usual}`);
</script>

{#if menu && !typing && (fits || !check)}
  <Field label="Check" wide={!check}>
    <select bind:value={() => skill, (chosen) => set(chosen, level)}>
      <option value="">None: it just works</option>
      {#each menu.skills as { value, label } (value)}<option {value}>{label}</option>{/each}
    </select>
  </Field>
  {#if check}
    <Field label={menu.label}>
      {#if menu.levels.length}
        <select bind:value={() => level, (chosen) => set(skill, chosen)}>
          {#if /^\d/.test(level)}<option>{level}</option>{/if}
          {#each menu.levels as { value, label } (value)}<option {value}>{label}</option>{/each}
        </select>
      {:else}
        <NumberBox min={1} max={99} value={+level} onchange={(n) => n && set(skill, String(n))} />
      {/if}
    </Field>
  {/if}
{:else}
  <Field label="Check" wide>
    <input
      maxlength="80"
      bind:value={() => check, onchange}
      onfocus={() => (typing = true)}
      onblur={() => (typing = false)}
    />
  </Field>
{/if}
