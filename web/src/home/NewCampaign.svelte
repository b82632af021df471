<script lang="ts">
  import { Plus } from "@lucide/svelte";
  import type { Encounter, GameView } from "../api/types";
  import Dialog from "../ui/Dialog.svelte";
  import { attempt } from "../ui/notices.svelte";

  interface Props {
    games: GameView[];
    onstart: (campaign: Encounter) => Promise<void>;
  }
  const { games, onstart }: Props = $props();
  let asking = $state(false);
  let starting = $state(false);
  let name = $state("");
  let rules = $state<string>();

  async function onsubmit(event: Event) {
    event.preventDefault();
    starting = true;
    if (!(await attempt(() => onstart({ rules, name })))) starting = false;
  }
</script>

<button class="button primary" onclick={() => (asking = true)}><Plus /> New campaign</button>

{#if asking}
  <Dialog title="New campaign" onclose={() => (asking = false)}>
    <form class="stack" {onsubmit}>
      <input
        aria-label="Name of the campaign"
        placeholder="Its name, such as “Tuesday nights”"
        required
        pattern=".*\S.*"
        maxlength="80"
        autocomplete="off"
        bind:value={name}
      />
      <div class="stack" role="radiogroup" aria-label="Game">
        {#each games as { id, name, about } (id)}
          <label class="row">
            <input
              type="radio"
              name="game"
              aria-label={name}
              required
              value={id}
              bind:group={rules}
            />
            <span class="grow"><strong>{name}</strong><span class="muted">{about}</span></span>
          </label>
        {/each}
      </div>
      <div class="row">
        <p class="grow muted">Next, you invite the players.</p>
        <button class="button primary" disabled={starting}>Start the campaign</button>
      </div>
    </form>
  </Dialog>
{/if}

<style>
  form {
    gap: 12px;
  }

  label {
    gap: 12px;
    padding: 8px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: 12px;
    cursor: pointer;

    &:has(:checked) {
      border-color: var(--amber);
      background: var(--amber-wash);
    }

    input {
      flex: none;
      width: 16px;
      height: 16px;
      margin: 0;
      accent-color: var(--amber);
    }
  }

  strong {
    display: block;
    font: 600 15px var(--display);
  }
</style>
