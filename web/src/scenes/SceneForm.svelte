<!-- @component A scene's name, words and backdrop. What is typed is kept until it has been saved. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { SceneChange, SceneSummary } from "../api/scenes";
  import { StoredValue } from "../browser/stored-value";
  import { getScreen } from "../fight/screen.svelte";
  import { attempt } from "../ui/notices.svelte";
  import BackdropField from "./BackdropField.svelte";

  interface Props {
    scene?: SceneSummary;
    action: string;
    /** It is given only what was changed here, so that a change made elsewhere is kept. */
    onsave: (change: SceneChange) => Promise<unknown>;
  }
  const { scene, action, onsave }: Props = $props();
  const { view } = getScreen();
  const typed = new StoredValue<SceneChange>(`${view.id} scene ${untrack(() => scene?.id ?? "")}`);
  const { name, briefing, backdrop } = $derived({ ...scene, ...typed.value });
  let saving = $state(false);
  let uploading = $state(false);

  const type = (change: SceneChange) => (typed.value = { ...typed.value, ...change });

  async function onsubmit(event: Event) {
    event.preventDefault();
    saving = true;
    if (await attempt(() => onsave(typed.value ?? {}))) typed.value = undefined;
    saving = false;
  }
</script>

<form class="stack" {onsubmit}>
  <input
    aria-label="Name of the scene"
    placeholder="Its name, such as “Aboard the ship”"
    required
    pattern=".*\S.*"
    maxlength="80"
    autocomplete="off"
    bind:value={() => name ?? "", (name) => type({ name })}
  />
  <textarea
    aria-label="A few words"
    placeholder="A few words, which the players read as they arrive."
    maxlength="4000"
    bind:value={() => briefing ?? "", (briefing) => type({ briefing })}></textarea>
  <div class="last row wrap">
    <BackdropField
      id={backdrop || null}
      seed={name ?? ""}
      bind:uploading
      onchange={(id) => type({ backdrop: id ?? "" })}
    />
    <button class="button primary" disabled={saving || uploading}>{action}</button>
  </div>
</form>

<style>
  textarea {
    height: 72px;
    padding: 6px 8px;
    resize: vertical;
  }

  .last {
    align-items: end;
    justify-content: space-between;
  }
</style>
