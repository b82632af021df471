<!-- @component This screen's switches for sound and, for the GM, the scene's sound itself. -->
<script lang="ts">
  import { Volume2, VolumeX } from "@lucide/svelte";
  import { scenesAt } from "../api/scenes";
  import { getScreen } from "../fight/screen.svelte";
  import { attempt } from "../ui/notices.svelte";
  import Popover from "../ui/Popover.svelte";
  import Switch from "../ui/Switch.svelte";
  import SceneSound from "./SceneSound.svelte";
  import { speaker } from "./speaker.svelte";

  const screen = getScreen();
  const { table, role } = screen;
  const { fight, sound_paused } = $derived(screen.view);
  const { on, chimes, volume } = $derived(speaker.settings);
  const scene = $derived(scenesAt(table).scenes.find(({ id }) => id === screen.view.scene));
  const Picture = $derived(on || chimes ? Volume2 : VolumeX);
  const status = $derived.by(() => {
    if (!fight.sound) return "This scene has no sound.";
    return sound_paused ? "The GM has paused it." : speaker.problem;
  });

  function setChimes(chimes: boolean) {
    speaker.change({ chimes });
    if (chimes) speaker.tryChime();
  }
</script>

<Popover class="button quiet square" placement="bottom-end" title="Sound" aria-label="Sound">
  {#snippet button()}<Picture size={18} />{/snippet}
  <div class="menu stack">
    <p class="caption">On this screen</p>
    <Switch label="Play the scene’s sound" {on} onchange={(on) => speaker.change({ on })} />
    {#if on && status}<small class="muted" role="status">{status}</small>{/if}
    {#if role === "player"}
      <Switch label="Chime for my turn" on={chimes} onchange={setChimes} />
    {/if}
    <label class="row">
      Volume
      <input
        class="grow"
        type="range"
        min="0"
        max="1"
        step="0.05"
        value={volume}
        oninput={({ currentTarget }) => speaker.change({ volume: currentTarget.valueAsNumber })}
      />
    </label>
    {#if scene}
      <hr />
      <SceneSound {scene} />
      <Switch
        label="Pause for everyone"
        on={sound_paused}
        onchange={(sound_paused) => attempt(() => table.api.change({ sound_paused }))}
      />
    {/if}
  </div>
</Popover>

<style>
  .menu {
    gap: 4px;
    width: 280px;
  }

  input {
    padding: 0;
    accent-color: var(--amber);
  }

  hr {
    width: 100%;
    border: 0;
    border-top: 1px solid var(--line-strong);
  }
</style>
