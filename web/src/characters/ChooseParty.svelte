<!-- @component Before a bundled fight, when the roster has characters of its game: who goes? -->
<script lang="ts">
  import { Play } from "@lucide/svelte";
  import type { CharacterSummary } from "../api/characters";
  import type { Party } from "../api/client";
  import Dialog from "../ui/Dialog.svelte";
  import { attempt } from "../ui/notices.svelte";
  import Switch from "../ui/Switch.svelte";
  import CharacterLine from "./CharacterLine.svelte";

  interface Props {
    characters: CharacterSummary[];
    /** Why the question is asked, if that is not plain. */
    reason?: string;
    onstart: (party: Party) => Promise<void>;
    onclose: () => void;
  }
  const { characters, reason, onstart, onclose }: Props = $props();
  let party = $state<string[]>([]);
  let fill = $state(true);
  let starting = $state(false);

  async function start() {
    starting = true;
    await attempt(() => onstart({ party, fill: fill || !party.length }));
    starting = false;
  }
</script>

<Dialog title="Who goes?" {onclose}>
  {#if reason}<p>{reason}</p>{/if}
  <ul class="stack">
    {#each characters as character (character.id)}
      <li>
        <label class="row">
          <input
            type="checkbox"
            aria-label={character.name}
            value={character.id}
            bind:group={party}
          />
          <CharacterLine {character} />
        </label>
      </li>
    {/each}
  </ul>
  <div class="row wrap">
    <div class="grow">
      {#if party.length}
        <Switch label="Fill up with ready-made allies" on={fill} onchange={(on) => (fill = on)} />
      {/if}
    </div>
    <button class="button primary" disabled={starting} onclick={start}>
      <Play />
      {party.length ? "Start" : "Start with the ready-made squad"}
    </button>
  </div>
</Dialog>

<style>
  label {
    gap: 12px;
    padding: 8px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    cursor: pointer;

    &:has(:checked) {
      border-color: var(--amber);
      background: var(--amber-wash);
    }
  }

  input {
    flex: none;
    width: 18px;
    height: 18px;
    margin: 0;
    accent-color: var(--amber);
  }

  .grow {
    min-width: max-content;
  }
</style>
