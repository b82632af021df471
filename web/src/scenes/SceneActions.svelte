<!-- @component What the GM can do with one scene of the list. -->
<script lang="ts">
  import { Clapperboard, Eye, LogIn, Pencil, Trash } from "@lucide/svelte";
  import { sceneRoutes, scenesAt, type SceneChange, type SceneSummary } from "../api/scenes";
  import { getScreen } from "../fight/screen.svelte";
  import { sceneLink, tableLink } from "../route.svelte";
  import SimulatorButton from "../simulator/SimulatorButton.svelte";
  import SceneSound from "../sound/SceneSound.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { attempt, notices } from "../ui/notices.svelte";
  import SceneForm from "./SceneForm.svelte";
  import SendDialog from "./SendDialog.svelte";
  import { cutTo } from "./travel";

  const { scene }: { scene: SceneSummary } = $props();
  const screen = getScreen();
  const { table, view } = screen;
  const routes = sceneRoutes(table);
  const { party, onTable } = $derived(scenesAt(table));
  const current = $derived(scene.id === onTable);
  const arrivals = $derived(party.length ? party.length > scene.party.length : !current);
  let dialog = $state<"send" | "edit">();
  const onclose = () => (dialog = undefined);

  async function save(change: SceneChange) {
    await routes.change(scene.id, change);
    onclose();
  }

  async function remove() {
    const { id, name } = scene;
    if (await attempt(() => routes.remove(id)))
      notices.current = { text: `Removed “${name}”. Undo, at the top, brings it back.` };
  }
</script>

{#if scene.party.length && !current}
  <button class="button" onclick={() => cutTo(screen, scene)}><Clapperboard /> Cut to it</button>
{/if}
{#if arrivals || !scene.entered}
  <button class={["button", { quiet: scene.party.length }]} onclick={() => (dialog = "send")}>
    <LogIn /> Send…
  </button>
{/if}
<a
  class="button quiet"
  href={current ? tableLink(view.id) : sceneLink(view.id, scene.id)}
  title={current ? undefined : "Look at it or prepare it. The players stay where they are."}
>
  <Eye /> Open
</a>
<SimulatorButton
  quiet
  label="How hard is {scene.name}?"
  subject={() => ({ campaign: view.id, scene: scene.id })}
/>
<button
  class="button quiet square"
  title="Change its name, words, backdrop or sound"
  aria-label="Change {scene.name}"
  onclick={() => (dialog = "edit")}
>
  <Pencil />
</button>
<button
  class="button quiet square"
  title={scene.party.length ? "Send the party elsewhere to remove it" : "Remove"}
  aria-label="Remove {scene.name}"
  disabled={scene.party.length > 0}
  onclick={remove}
>
  <Trash />
</button>

{#if dialog === "send"}
  <SendDialog {scene} {onclose} />
{:else if dialog === "edit"}
  <Dialog title="Change the scene" {onclose}>
    <SceneForm {scene} action="Save" onsave={save} />
    {#if scene.has_map}<p class="muted">This scene shows its map, and not its backdrop.</p>{/if}
    <SceneSound {scene} />
  </Dialog>
{/if}
