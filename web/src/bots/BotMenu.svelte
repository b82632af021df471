<!-- @component Hands teams and creatures to the bot, and takes them back. -->
<script lang="ts">
  import { Bot } from "@lucide/svelte";
  import CreatureIcon from "../creature/CreatureIcon.svelte";
  import { shortNames } from "../creature/names";
  import { getScreen } from "../fight/screen.svelte";
  import { narrow } from "../browser/narrow";
  import { notices } from "../ui/notices.svelte";
  import Popover from "../ui/Popover.svelte";
  import Switch from "../ui/Switch.svelte";
  import BotPace from "./BotPace.svelte";
  import PauseButton from "./PauseButton.svelte";

  const screen = getScreen();
  const { bots } = screen;
  const { teams, combatants } = $derived(screen.view);
  const names = $derived(shortNames(combatants));

  const trouble = $derived((screen.table.topics.bot as { reason: string } | undefined)?.reason);
  $effect(() => {
    if (!trouble) return;
    const text = `The bot has paused at its next move. ${trouble}`;
    notices.current = { text, bad: true, stays: true };
    return () => {
      if (notices.current?.text === text) notices.current = undefined;
    };
  });
</script>

<Popover
  class={["button", { square: narrow.current }]}
  title="Choose who the bot plays"
  aria-label="Bot"
  placement="bottom-end"
>
  {#snippet button()}<Bot />{narrow.current ? "" : "Bot"}{/snippet}
  <section class="stack" aria-label="Who the bot plays">
    <h2 class="caption">Who the bot plays</h2>
    {#each teams as team (team.id)}
      {const members = $derived(bots.members(team.id))}
      <div class="team">
        <Switch
          label="All of {team.name}"
          on={members.every((id) => bots.plays(id))}
          onchange={(on) => bots.hand(members, on)}
        />
        <div class="members">
          {#each members as id (id)}
            <button
              class="row"
              aria-label={combatants[id]!.name}
              aria-pressed={bots.plays(id)}
              onclick={() => bots.hand([id], !bots.plays(id))}
            >
              <CreatureIcon creature={combatants[id]!} size={26} />
              <span class="clip">{names[id]}</span>
            </button>
          {/each}
        </div>
      </div>
    {/each}
    <BotPace />
  </section>
</Popover>
{#if bots.any && !screen.exploring}<PauseButton square />{/if}

<style>
  section {
    width: 300px;
    max-height: calc(100dvh - 100px);
    overflow-y: auto;
  }

  .team {
    padding-bottom: 10px;
    border-bottom: 1px solid var(--line);
    font-weight: 600;
  }

  .members {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 4px;
    font-size: 12px;
    font-weight: 400;
  }

  button {
    gap: 6px;
    height: calc(var(--control) + 2px);
    padding: 0 6px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    outline-offset: -2px;

    &:hover,
    &[aria-pressed="true"] {
      border-color: var(--amber-line);
      background: var(--amber-wash);
    }
  }
</style>
