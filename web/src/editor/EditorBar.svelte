<script lang="ts">
  import { House, Play } from "@lucide/svelte";
  import { startCampaign } from "../api/client";
  import { route, campaignLink } from "../route.svelte";
  import { attempt } from "../ui/notices.svelte";
  import UndoButton from "../ui/UndoButton.svelte";
  import { getEditing } from "./editing.svelte";
  import EncounterMenu from "./EncounterMenu.svelte";

  const editing = getEditing();
  const { history, saver } = editing;
  const title = $derived(editing.draft.name.trim() || "Untitled encounter");
  let starting = $state(false);

  async function play() {
    starting = true;
    await attempt(async () => {
      location.hash = campaignLink((await startCampaign(await editing.tables())).id);
    });
    starting = false;
  }
</script>

<svelte:head><title>{title} · Omnitable</title></svelte:head>

<header class="page-bar row">
  <a class="button quiet square" href="#home" title="Home" aria-label="Home"><House size={18} /></a>
  <h1 class="unseen">Edit {title}</h1>
  <div class="name grow">
    <input
      aria-label="Name of the encounter"
      placeholder="Name this encounter"
      maxlength="80"
      autocomplete="off"
      bind:value={() => editing.draft.name, (name) => editing.change({ name }, "name")}
    />
    <p class="clip muted">
      <span class="wide">{editing.choices.game} ·</span>
      <span role="status">{saver.problem ? "Not saved" : saver.busy ? "Saving…" : "Saved"}</span>
    </p>
  </div>
  <UndoButton quiet way="undo" can={history.canUndo} onclick={(way) => editing.revise(way)} />
  <UndoButton quiet way="redo" can={history.canRedo} onclick={(way) => editing.revise(way)} />
  <EncounterMenu id={route.encounter!} name={title} before={() => saver.finish()} />
  <button
    class="button primary"
    title="Start a campaign with it"
    disabled={starting}
    onclick={play}
  >
    <Play /> Play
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
  }
</style>
