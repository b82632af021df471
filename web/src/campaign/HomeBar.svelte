<script lang="ts">
  import { ArrowLeft, BookOpen, WifiOff } from "@lucide/svelte";
  import { narrow } from "../browser/narrow";
  import DiscordButton from "../discord/DiscordButton.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import { compendiumLink } from "../route.svelte";
  import PlayersButton from "../seats/PlayersButton.svelte";
  import SoundMenu from "../sound/SoundMenu.svelte";
  import UndoButton from "../ui/UndoButton.svelte";

  const screen = getScreen();
  const { name, game, rules, gm } = $derived(screen.view);
</script>

<header class="page-bar row">
  {#if gm}
    <a class="button quiet square" href="#home" title="All campaigns" aria-label="All campaigns">
      <ArrowLeft size={18} />
    </a>
  {/if}
  <div class={["grow", { first: !gm }]}>
    <h1 class="clip">{name}</h1>
    <p class="clip muted">{game}</p>
  </div>
  {#if !screen.table.live.connected}
    <p class="lost row" role="status"><WifiOff size={14} /> Reconnecting…</p>
  {/if}
  <SoundMenu />
  {#if !(gm && narrow.current)}<DiscordButton small={narrow.current} />{/if}
  {#if gm}
    <PlayersButton />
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
  {:else}
    <a class="button quiet" href={compendiumLink(rules)}><BookOpen /> Compendium</a>
  {/if}
</header>

<style>
  h1 {
    font-size: 17px;
  }

  p {
    font-size: 11px;
  }

  .first {
    padding-left: 6px;
  }

  .lost {
    gap: 4px;
    color: var(--bad);
    font-weight: 600;
  }
</style>
