<!-- @component The ways to give a mission another scene: a blank map, a backdrop, or a copy. -->
<script lang="ts">
  import { Grid3x3, Image, Plus } from "@lucide/svelte";
  import { bundledEncounter, games } from "../../api/client";
  import type { Encounter } from "../../api/types";
  import { library } from "../../home/library.svelte";
  import ShapeChoice from "../../map/cells/ShapeChoice.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { attempt } from "../../ui/notices.svelte";
  import { getEditing } from "../editing.svelte";
  import { blankMap, USUAL_ENTRY } from "../map/painting";
  import { addScenes } from "./changes";

  interface Original {
    id: string;
    name: string;
    about: string;
    own: boolean;
  }

  const { onclose }: { onclose: () => void } = $props();
  const editing = getEditing();
  const { rules, options, party } = editing.draft;
  const usualName = `Scene ${editing.mission.scenes.length + 1}`;
  let name = $state("");
  let shape = $state(
    (editing.draft.map ?? editing.mission.scenes.findLast(({ draft }) => draft.map)?.draft.map)
      ?.shape ?? "square",
  );
  let busy = $state(false);
  let originals = $state.raw<Original[]>([]);

  attempt(async () => {
    const [all] = await Promise.all([games(), library.read()]);
    const game = all.find(({ id }) => id === rules);
    const own = library.all.filter(
      (each) => each.rules === rules && !each.deleted && each.id !== editing.routes.id,
    );
    originals = [
      ...own.map((one) => ({ ...one, about: one.scenes ? "Your mission" : "Yours", own: true })),
      ...(game?.encounters ?? []).map((one) => ({ ...one, about: "Bundled", own: false })),
      ...(game?.missions ?? []).map((one) => ({ ...one, about: "Bundled mission", own: false })),
    ];
  });

  async function add(what: () => Encounter | string | Promise<Encounter>) {
    busy = true;
    if (await attempt(async () => addScenes(editing, await what()))) onclose();
    busy = false;
  }

  async function make(ground: Encounter) {
    const named = { name: name.trim() || usualName };
    await add(() => ({ rules, options, party, start: "exploring", ...named, ...ground }));
    editing.panel = "map";
  }

  function onsubmit(event: Event) {
    event.preventDefault();
    make({ map: blankMap(shape), entry: USUAL_ENTRY });
  }
</script>

<Dialog title="Add a scene" {onclose}>
  {#if !editing.isMission}
    <p class="muted">
      This makes the encounter a mission. Its characters become the squad, who go through every
      scene.
    </p>
  {/if}
  <form class="stack" {onsubmit}>
    <input
      aria-label="Name of the new scene"
      placeholder="Its name, such as “The reactor”"
      maxlength="80"
      autocomplete="off"
      bind:value={name}
    />
    <ShapeChoice {shape} onchange={(chosen) => (shape = chosen)} />
    <div class="grounds">
      <button class="ground" aria-label="On a map" disabled={busy}>
        <strong class="row"><Grid3x3 /> On a map</strong>
        <span class="muted">A blank one to paint, or to replace with your own.</span>
      </button>
      <button
        type="button"
        class="ground"
        aria-label="With a backdrop"
        disabled={busy}
        onclick={() => make({})}
      >
        <strong class="row"><Image /> With a backdrop</strong>
        <span class="muted">A picture and a few words, for talk or for play by description.</span>
      </button>
    </div>
  </form>
  <h3 class="caption">Or a copy from the library</h3>
  <ul>
    {#each originals as { id, name, about, own } (id)}
      <li class="row">
        <strong class="clip">{name}</strong>
        <span class="grow clip muted">{about}</span>
        <button
          class="button quiet"
          aria-label="Add a copy of {name}"
          disabled={busy}
          onclick={() => add(() => (own ? id : bundledEncounter(id, true)))}
        >
          <Plus /> Add
        </button>
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  .grounds {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
    gap: 8px;
  }

  .ground {
    display: grid;
    align-content: start;
    gap: 2px;
    padding: 10px 12px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    font-size: 12px;

    &:hover {
      border-color: var(--amber-line);
      background: var(--raised);
    }

    strong {
      color: var(--amber);
      font-size: 15px;
    }
  }

  strong {
    font: 600 14px var(--display);
  }

  ul {
    min-height: 120px;
  }

  li {
    padding: 2px 0;
    border-top: 1px solid var(--line);
    font-size: 12px;
  }
</style>
