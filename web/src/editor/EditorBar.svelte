<script lang="ts">
  import { FlaskConical, House, Play } from "@lucide/svelte";
  import { startCampaign } from "../api/client";
  import { startTrial } from "../api/prep/trials";
  import { route, campaignLink } from "../route.svelte";
  import { attempt } from "../ui/notices.svelte";
  import UndoButton from "../ui/UndoButton.svelte";
  import { getEditing } from "./editing.svelte";
  import EncounterMenu from "./EncounterMenu.svelte";
  import AddSceneButton from "./mission/AddSceneButton.svelte";
  import { keepDuringTrial } from "./unsaved-encounters";

  const editing = getEditing();
  const { history, saver } = editing;
  const noun = $derived(editing.isMission ? "mission" : "encounter");
  const title = $derived(editing.whole.name.trim() || `Untitled ${noun}`);
  let starting = $state(false);

  async function start(campaign: () => Promise<{ id: string }>) {
    starting = true;
    await attempt(async () => {
      await saver.finish();
      location.hash = campaignLink((await campaign()).id);
    });
    starting = false;
  }
  const whole = async () => startCampaign(await editing.routes.tables());

  function trial() {
    const { id } = editing.onOverview ? editing.mission.scenes[0]! : editing.scene;
    keepDuringTrial(editing);
    return startTrial(editing.routes.id, id || undefined);
  }
</script>

<svelte:head><title>{title} · Omnitable</title></svelte:head>

<header class="page-bar row">
  <a class="button quiet square" href="#home" title="Home" aria-label="Home"><House size={18} /></a>
  <h1 class="unseen">Edit {title}</h1>
  <div class="name grow">
    <input
      aria-label="Name of the {noun}"
      placeholder="Name this {noun}"
      maxlength="80"
      autocomplete="off"
      bind:value={() => editing.whole.name, (name) => editing.changeMission({ name }, "name")}
    />
    <p class="clip muted">
      <span class="wide">{editing.choices.game} ·</span>
      <span role="status">{saver.problem ? "Not saved" : saver.busy ? "Saving…" : "Saved"}</span>
    </p>
  </div>
  {#if !editing.isMission}<AddSceneButton />{/if}
  <UndoButton quiet way="undo" can={history.canUndo} onclick={(way) => editing.revise(way)} />
  <UndoButton quiet way="redo" can={history.canRedo} onclick={(way) => editing.revise(way)} />
  <EncounterMenu id={route.encounter!} name={title} before={() => saver.finish()} />
  <button
    class="button"
    title="Play {editing.onOverview ? 'the first' : 'this'} scene, and keep nothing"
    aria-label="Try it"
    disabled={starting}
    onclick={() => start(trial)}
  >
    <FlaskConical /> <span class="word">Try it</span>
  </button>
  <button
    class="button primary"
    title="Start a campaign with it"
    aria-label="Play"
    disabled={starting}
    onclick={() => start(whole)}
  >
    <Play /> <span class="word">Play</span>
  </button>
</header>

<style>
  input {
    width: min(100%, 420px);
    height: 26px;
    padding: 0 6px;
    background: none;
    font: 600 17px var(--display);
    text-overflow: ellipsis;

    &:not(:hover, :focus, :placeholder-shown) {
      border-color: transparent;
    }
  }

  p {
    padding-left: 7px;
    font-size: 11.5px;
  }

  @media (width < 900px) {
    header {
      gap: 0;
      padding: 0 8px 0 0;
    }

    .wide {
      display: none;
    }

    .primary {
      margin-left: 4px;
    }
  }

  @media (width < 600px) {
    .word {
      display: none;
    }

    header > :global(.button) {
      width: 38px;
      min-width: 0;
      padding: 0;
    }
  }
</style>
