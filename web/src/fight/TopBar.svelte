<script lang="ts">
  import { BookOpen, House, Wifi, WifiOff } from "@lucide/svelte";
  import BotMenu from "../bots/BotMenu.svelte";
  import { campaignHomeLink, compendiumLink } from "../route.svelte";
  import PlayersButton from "../seats/PlayersButton.svelte";
  import { narrow } from "../browser/narrow";
  import SoundMenu from "../sound/SoundMenu.svelte";
  import Popover from "../ui/Popover.svelte";
  import UndoButton from "../ui/UndoButton.svelte";
  import ExploringBar from "./ExploringBar.svelte";
  import { getScreen } from "./screen.svelte";
  import TurnOrder from "./TurnOrder.svelte";

  const screen = getScreen();
  const { fight, game, name, gm } = $derived(screen.view);
  // With no turns to show, a player's phone has better uses for the room.
  const resting = $derived(screen.exploring && narrow.current && !gm);
  // The stage has the goal's own words, unless a phone's checklist needs the room.
  const showsGoal = $derived(
    fight.task ? narrow.current && fight.objectives.length : !screen.exploring,
  );
  // With no map, the stage shows the briefing already.
  const subtitle = $derived(showsGoal ? fight.goal : screen.view.map ? fight.briefing : name);
  const { connected } = $derived(screen.table.live);

  function onkeydown(event: KeyboardEvent) {
    const typing = (event.target as Element).closest("input, textarea, dialog");
    if (!gm || typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z")
      return;
    event.preventDefault();
    screen.run(event.shiftKey ? "gm: redo" : "gm: undo");
  }
</script>

<svelte:window {onkeydown} />

{#snippet home()}
  <a
    class="button quiet square"
    href={campaignHomeLink(screen.view.id)}
    title="The campaign’s home"
    aria-label="Campaign home"
  >
    <House size={18} />
  </a>
{/snippet}

<header class={{ seated: !gm, resting }}>
  <div class="title row">
    {#if gm}
      {@render home()}
    {:else}
      <span></span>
    {/if}
    <Popover class="grow" title="The briefing">
      {#snippet button()}
        <h1 class="clip">{fight.name || name}</h1>
        <p class="goal muted">{subtitle}</p>
      {/snippet}
      <div class="stack">
        <p class="caption">{game} · {name}</p>
        {#if fight.briefing}<p>{fight.briefing}</p>{/if}
        {#if !screen.exploring || fight.task}<p><strong>{fight.goal}</strong></p>{/if}
      </div>
    </Popover>
  </div>

  {#if !screen.exploring}<TurnOrder />{:else if !resting}<ExploringBar />{/if}

  <div class="tools row">
    <p class={["connection row", { lost: !connected }]} role="status">
      {#if connected}<Wifi size={14} /> Live{:else}<WifiOff size={14} /> Reconnecting…{/if}
    </p>
    <SoundMenu />
    {#if gm}
      <PlayersButton />
      <BotMenu />
      <UndoButton
        way="undo"
        can={gm.can_undo}
        what={gm.undoes}
        onclick={(way) => screen.run(`gm: ${way}`)}
      />
      <UndoButton
        way="redo"
        can={gm.can_redo}
        what={gm.redoes}
        onclick={(way) => screen.run(`gm: ${way}`)}
      />
    {:else if screen.role === "player"}
      {@render home()}
      <a
        class="button quiet square"
        href={compendiumLink(screen.view.rules)}
        title="Compendium"
        aria-label="Compendium"
      >
        <BookOpen size={18} />
      </a>
    {/if}
  </div>
</header>

<style>
  header {
    display: grid;
    grid-area: top;
    grid-template: "title order tools" 54px / 220px minmax(0, 1fr) auto;
    align-items: center;
    column-gap: 8px;
    padding: 0 10px 0 8px;
    border-bottom: 1px solid var(--line);
    background: var(--panel);

    @media (width < 900px) {
      grid-template:
        "title tools" 50px
        "order order" 48px
        / minmax(0, 1fr) auto;
    }
  }

  .resting {
    grid-template: "title tools" 50px / minmax(0, 1fr) auto;
  }

  /* A phone's own bars take much of its height. The briefing is in the log too. */
  @media (width < 900px) and (height < 760px) {
    .seated:not(.resting) {
      grid-template: "order tools" 48px / minmax(0, 1fr) auto;

      .title {
        display: none;
      }
    }
  }

  .title {
    grid-area: title;
    gap: 6px;

    &:hover h1 {
      color: var(--amber);
    }
  }

  h1 {
    font-size: 15px;
  }

  .goal {
    max-height: 26px;
    overflow: hidden;
    font-size: 11px;
    line-height: 13px;
  }

  .tools {
    grid-area: tools;
    gap: 6px;
  }

  .connection {
    gap: 4px;
    margin-right: 4px;
    color: var(--good);
    font-size: 11px;
  }

  @media (width < 480px) {
    .connection:not(.lost) {
      gap: 0;
      font-size: 0;
    }
  }

  .lost {
    color: var(--bad);
    font-weight: 600;
  }
</style>
