<!-- @component Tells a player where they stand, and the GM whose player the table is waiting for. -->
<script lang="ts">
  import {
    Bot,
    Dices,
    Footprints,
    Hand,
    Hourglass,
    Swords,
    UserRound,
    UserRoundX,
    WifiOff,
    Zap,
  } from "@lucide/svelte";
  import { narrow } from "../browser/narrow";
  import { timeSince } from "../waiting/waits";
  import { getScreen } from "./screen.svelte";

  const LONG_WAIT_MINUTES = 10;
  const DUE = { turn: Swords, reaction: Zap, roll: Dices, check: Dices };

  const screen = getScreen();
  const { table } = screen;
  const { turns, over, question, held, map, combatants } = $derived(screen.view);

  const waiting = $derived.by(() => {
    if (screen.view.elsewhere) return "Waiting for the GM";
    if (over) return "The GM will end the fight";
    const now = turns.findIndex(({ current }) => current);
    if (now < 0) return "Waiting for the GM";
    const isMine = (at: number) => turns[at]?.members.some((id) => screen.mine.includes(id));
    if (isMine(now)) return "Waiting for the others";
    const next = turns.findIndex(({ current, done }) => !current && !done);
    return `${turns[now]!.label} to act${isMine(next) ? " · you are next" : ""}`;
  });

  const exploring = $derived.by(() => {
    const walker = combatants[screen.walking.walker ?? ""];
    const press = narrow.current ? "Tap" : "Click";
    if (screen.role === "gm") {
      const how = walker
        ? `${press} a square to walk ${walker.name} there`
        : "Drag a token, or choose one to walk";
      if (held)
        return { Picture: Hand, text: "The players are held. You can move anyone.", look: "held" };
      return { Picture: Footprints, text: map ? `Exploring · ${how}` : "Exploring" };
    }
    if (held) return { Picture: Hand, text: "The GM is holding all movement", look: "held" };
    const how = walker ? ` · ${press} a square, or drag your token` : "";
    return { Picture: Footprints, text: `Exploring${how}` };
  });

  const cue = $derived.by(() => {
    if (screen.role === "gm") {
      if (screen.view.elsewhere) return;
      if (screen.exploring && !question) return exploring;
      const player = screen.actor && table.playerOf(screen.actor);
      if (!table.seats.some(({ watcher }) => !watcher)) return;
      if (screen.bots.hasTurn && !screen.bots.paused && !question)
        return { Picture: Bot, text: "The bot is playing" };
      if (!player) return { Picture: UserRound, text: "Yours to play" };
      const can = `You can ${question ? "answer" : "act"} for them.`;
      const { since } = table.awaited.find(({ seat }) => seat === player.id) ?? {};
      const waited = timeSince(since, LONG_WAIT_MINUTES);
      if (waited)
        return {
          Picture: Hourglass,
          text: `Waiting for ${player.name} for ${waited}. ${can}`,
          look: "away",
        };
      return player.connected
        ? { Picture: Hourglass, text: `Waiting for ${player.name}. ${can}` }
        : { Picture: UserRoundX, text: `${player.name} is away. ${can}`, look: "away" };
    }
    if (!table.live.connected)
      return { Picture: WifiOff, text: "Offline. Your seat is kept.", look: "lost" };
    if (table.due) return { Picture: DUE[table.due], text: `Your ${table.due}`, look: "due" };
    if (screen.exploring && !screen.view.elsewhere) return exploring;
    return { Picture: Hourglass, text: waiting };
  });
</script>

{#if cue}
  {const { Picture, text, look } = $derived(cue)}
  <p class={["row figure", look]} aria-live="polite" data-cue>
    <Picture size={15} />
    <span class="clip">{text}</span>
  </p>
{/if}

<style>
  p {
    grid-area: cue;
    height: 28px;
    padding: 0 12px;
    border-top: 1px solid var(--line);
    background: var(--panel);
    color: var(--muted);

    @media (width < 900px) {
      justify-content: center;
      height: auto;
      min-height: 30px;
    }
  }

  .due {
    background: var(--info);
    color: var(--void);
    font-size: 15px;
    font-weight: 700;
    letter-spacing: 0.12em;
    text-transform: uppercase;
    animation: arrive 400ms 3 alternate;
  }

  .away {
    color: var(--info);
  }

  .held {
    background: var(--amber-wash);
    color: var(--amber);
  }

  .lost {
    background: var(--bad);
    color: var(--void);
  }

  @keyframes arrive {
    from {
      background: var(--text);
    }
  }
</style>
