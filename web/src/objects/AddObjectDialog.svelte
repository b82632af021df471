<!-- @component The GM makes up an object in play. -->
<script lang="ts">
  import { lineFor, words, type Action } from "../actions/command-lines";
  import { getScreen } from "../fight/screen.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Switch from "../ui/Switch.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const screen = getScreen();
  const { map, gm } = $derived(screen.view);

  // The game's own form for a check says what can be rolled, and how a difficulty is given.
  const blanks = $derived(gm?.offers.find(({ calls_for }) => calls_for === "check")?.blanks ?? []);
  const skills = $derived(blanks.find(({ kind }) => kind === "choice"));
  const target = $derived(blanks.find((each) => each !== skills && each.kind !== "flag"));

  const form = $state({ name: "", action: "", skill: "", difficulty: 12, note: "", hidden: false });
  let health = $state<number | null>(null);

  function onsubmit(event: Event) {
    event.preventDefault();
    const { name, action, skill, difficulty, note, hidden } = form;
    const asked = { head: "", label: "", takes: "nothing" as const };
    const check =
      skill && skills && target
        ? lineFor({ ...asked, blanks: [skills, target] }, [skill, String(difficulty)])
        : "";
    const keys = Object.entries({ action, check, health, note })
      .filter(([, value]) => value)
      .map(([key, value]) => `${key}=${JSON.stringify(value)}`);
    const placing: Action = {
      head: `gm: object ${JSON.stringify(name)}`,
      tail: words(...keys, hidden ? "hidden" : ""),
      label: `Add ${name}`,
      help: map ? "On a door’s square, it locks that door." : "",
      takes: map ? "square" : "nothing",
      blanks: [],
    };
    screen.choose(placing);
    onclose();
  }
</script>

<Dialog title="Add an object" width={440} {onclose}>
  <form {onsubmit}>
    <label>
      Name
      <input required maxlength="70" placeholder="Fuel tank" bind:value={form.name} />
    </label>
    <label>
      The word on its button
      <input
        maxlength="30"
        placeholder={health && !form.skill ? "None" : "Use"}
        bind:value={form.action}
      />
    </label>
    {#if skills && target}
      <label>
        Check
        <select bind:value={form.skill}>
          <option value="">None</option>
          {#each skills.choices as { value, label } (value)}<option {value}>{label}</option>{/each}
        </select>
      </label>
      <label>
        Difficulty
        <input type="number" required min="1" disabled={!form.skill} bind:value={form.difficulty} />
      </label>
    {/if}
    <label>
      Health
      <input type="number" min="1" placeholder="It cannot be hurt" bind:value={health} />
    </label>
    <Switch label="Hidden" on={form.hidden} onchange={(on) => (form.hidden = on)} />
    <label class="whole">
      Your note
      <input maxlength="500" bind:value={form.note} />
    </label>
    <button class="button primary whole">{map ? "Choose its square" : "Add"}</button>
  </form>
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: end;
    gap: 12px;
  }

  label {
    display: grid;
    gap: 3px;
    color: var(--muted);
    font-size: 12px;
  }

  input,
  select {
    width: 100%;
    color: var(--text);
    text-align: left;
  }

  .whole {
    grid-column: 1 / -1;
  }

  button {
    justify-self: end;
  }
</style>
