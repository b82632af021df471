<!-- @component Leads the GM of a campaign that has entered no scene. -->
<script lang="ts">
  import { Check, Play, QrCode, UsersRound } from "@lucide/svelte";
  import { scenesAt } from "../api/scenes";
  import AddCharacter from "../characters/AddCharacter.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import NextScene from "../scenes/NextScene.svelte";
  import { namesOf } from "../scenes/travel";
  import SeatsDialog from "../seats/SeatsDialog.svelte";

  const { table } = getScreen();
  const players = $derived(table.seats.filter(({ watcher }) => !watcher));
  const connected = $derived(players.filter(({ connected }) => connected).length);
  const { party } = $derived(scenesAt(table));

  const steps = $derived([
    {
      title: "Invite the players",
      text: players.length
        ? `${connected} of ${players.length} connected.`
        : "Each gets a seat, and joins by pointing a phone at its code.",
      done: players.length > 0,
      Picture: QrCode,
      action: "Invite the players",
      Asks: SeatsDialog,
    },
    {
      title: "Gather the party",
      text: namesOf(party) || "They build characters on their phones, or you add some of yours.",
      done: party.length > 0,
      Picture: UsersRound,
      action: "Add characters",
      Asks: AddCharacter,
    },
    {
      title: "Begin",
      text: "Send the party to its first scene. Every screen follows.",
      done: false,
      Picture: Play,
      action: "First scene",
      Asks: NextScene,
    },
  ]);
  const next = $derived(steps.findLastIndex(({ done }) => done) + 1);
  let open = $state<number>();
  const Dialog = $derived(steps[open ?? -1]?.Asks);
</script>

<ol aria-label="First steps">
  {#each steps as { title, text, done, Picture, action }, n}
    <li class="row wrap">
      <span class={["number figure", { done }]}>
        {#if done}<Check size={15} aria-label="Done" />{:else}{n + 1}{/if}
      </span>
      <div class="grow">
        <h2>{title}</h2>
        <p class="muted">{text}</p>
      </div>
      <button class={["button", { primary: n === next }]} onclick={() => (open = n)}>
        <Picture />
        {action}
      </button>
    </li>
  {/each}
</ol>

{#if Dialog}<Dialog onclose={() => (open = undefined)} />{/if}

<style>
  ol {
    border: 1px solid var(--line);
    border-radius: 8px;
    background: linear-gradient(160deg, var(--raised), var(--panel));
  }

  li {
    gap: 8px 14px;
    padding: 14px 16px;

    &:not(:first-child) {
      border-top: 1px solid var(--line);
    }
  }

  .number {
    display: grid;
    place-items: center;
    width: 28px;
    height: 28px;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    color: var(--info);
  }

  .done {
    border-color: var(--good);
    color: var(--good);
  }

  .grow {
    flex-basis: 220px;
  }

  h2 {
    font-size: 16px;
  }

  button {
    min-width: 160px;
    margin-left: 42px;
  }
</style>
