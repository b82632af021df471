<script lang="ts">
  import { ArrowLeft, Printer, Redo2, Swords } from "@lucide/svelte";
  import { key } from "../../api/key.svelte";
  import { narrow } from "../../browser/narrow";
  import UndoButton from "../../ui/UndoButton.svelte";
  import { backLink } from "../back-link";
  import { getBuilder } from "./builder.svelte";
  import CharacterMenu from "../CharacterMenu.svelte";
  import Stepper from "./Stepper.svelte";

  const { onjoin }: { onjoin: () => void } = $props();
  const builder = getBuilder();
  const { name, game, level, can_undo, can_redo } = $derived(builder.view);
  const back = backLink();
  const joinLabel = key.seat ? "Bring to the table" : "Join a fight";

  function onkeydown(event: KeyboardEvent) {
    const typing = (event.target as Element).closest("input, textarea, dialog");
    if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    if (event.shiftKey ? can_redo : can_undo) builder.revise(event.shiftKey ? "redo" : "undo");
  }
</script>

<svelte:window {onkeydown} />

<header class="page-bar row">
  <a class="button quiet square" href={back.href} title={back.label} aria-label={back.label}>
    <ArrowLeft size={18} />
  </a>
  <div class="grow">
    <h1 class="clip">{name}</h1>
    <p class="clip muted">
      <span class="wide">{game} ·</span>
      <span role="status" class={{ unsaved: /not saved/i.test(builder.status) }}>
        {builder.status}
      </span>
    </p>
  </div>
  {#if level}
    <div class="level row">
      <span class="caption">Level</span>
      <Stepper field={level} />
    </div>
  {/if}
  <UndoButton quiet way="undo" can={can_undo} onclick={(way) => builder.revise(way)} />
  {#if !narrow.current}<UndoButton
      quiet
      way="redo"
      can={can_redo}
      onclick={(way) => builder.revise(way)}
    />{/if}
  <button class="wide button quiet" onclick={() => print()}><Printer /> Print</button>
  <button class="wide button" onclick={onjoin}><Swords /> {joinLabel}</button>
  <CharacterMenu character={builder.view} before={() => builder.settled()}>
    <button class="narrow button quiet" disabled={!can_redo} onclick={() => builder.revise("redo")}>
      <Redo2 /> Redo
    </button>
    <button class="narrow button quiet" onclick={onjoin}><Swords /> {joinLabel}</button>
    <button class="narrow button quiet" onclick={() => print()}><Printer /> Print</button>
  </CharacterMenu>
</header>

<style>
  header {
    grid-area: top;
  }

  h1 {
    font-size: 15px;
  }

  p {
    font-size: 11px;
  }

  .unsaved {
    color: var(--armour);
  }

  .level {
    flex: none;
    margin-right: 10px;
  }

  @media (width < 900px) {
    header {
      gap: 0;
      padding: 0 2px;
    }

    .level {
      position: relative;
      margin: 0 2px 0 6px;

      .caption {
        position: absolute;
        inset: 2px 0 auto;
        font-size: 8px;
        text-align: center;
        pointer-events: none;
      }

      :global(input) {
        padding-top: 9px;
      }
    }

    .wide {
      display: none;
    }
  }

  @media (width >= 900px) {
    .narrow {
      display: none;
    }
  }
</style>
