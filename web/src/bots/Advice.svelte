<!-- @component Help with the turn that is under way: the odds, and what the bot would do. -->
<script lang="ts">
  import { Lightbulb } from "@lucide/svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { getScreen } from "../fight/screen.svelte";
  import OddsButton from "../odds/OddsButton.svelte";
  import SimulatorButton from "../simulator/SimulatorButton.svelte";
  import { narrow } from "../browser/narrow";
  import PauseButton from "./PauseButton.svelte";

  const { id }: { id: string } = $props();
  const screen = getScreen();
  const { bots } = screen;
  const { gm, active, over } = $derived(screen.view);
  const roomy = new MediaQuery("width >= 1300px");
  const square = $derived(narrow.current);
</script>

{#if active.includes(id) && !screen.exploring && (!bots.hasTurn || bots.paused)}
  <div class="row">
    {#if bots.hasTurn && !square}
      <PauseButton />
    {:else if gm && !over && roomy.current}
      <SimulatorButton quiet subject={() => ({ campaign: screen.view.id })} />
    {/if}
    <OddsButton {square} />
    {#if gm}
      <button
        class={["button quiet", { square }]}
        title="What would the bot do?"
        aria-label="Suggest"
        onclick={() => bots.suggest(id)}
      >
        <Lightbulb />
        {#if !square}Suggest{/if}
      </button>
    {/if}
  </div>
{/if}

<style>
  div {
    flex: none;
    gap: 0;
    margin-left: auto;
    padding-right: 6px;
  }
</style>
