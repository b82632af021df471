<!-- @component The forecast, beside the target under the pointer. -->
<script lang="ts">
  import { place } from "../map/cells/places";
  import Tooltip from "../ui/Tooltip.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import Forecast from "./Forecast.svelte";

  const screen = getScreen();
  const { pointed, preview } = $derived(screen.aim);

  // On the far side of the target, it hides neither the path nor the line of fire.
  const placement = $derived.by(() => {
    const { combatants } = screen.view;
    const start = combatants[screen.actor ?? ""]?.at;
    const end = pointed && (screen.named(pointed.target)?.at ?? pointed.target);
    return start && end && place(start).column <= place(end).column ? "right" : "left";
  });

  // Beside the whole of an area, it hides none of it.
  let area = $state.raw<Element | null>();
  $effect(() => {
    area = preview && pointed?.anchor.closest("svg")?.querySelector("[data-preview=area]");
  });
</script>

{#if pointed && preview}
  {#key pointed}
    <Tooltip anchor={area ?? pointed.anchor} {placement}>
      <div class={{ wide: preview.working.length || preview.line }}>
        <Forecast target={pointed.target} {preview} />
      </div>
    </Tooltip>
  {/key}
{/if}

<style>
  .wide {
    min-width: 180px;
  }
</style>
