<!-- @component In place of the actions, while the bot is taking the turn. -->
<script lang="ts">
  import { Bot, Hand } from "@lucide/svelte";
  import { getScreen } from "../fight/screen.svelte";
  import BotPace from "./BotPace.svelte";
  import PauseButton from "./PauseButton.svelte";

  const { id, name }: { id: string; name: string } = $props();
  const { bots } = getScreen();
</script>

<div class="turn" role="group" aria-label="The bot's turn">
  <p class="row figure"><Bot size={24} color="var(--info)" /> The bot is playing {name}.</p>
  <div class="row wrap">
    <PauseButton />
    <button class="button" onclick={() => bots.hand([id], false)}><Hand /> Take it back</button>
    <BotPace />
  </div>
</div>

<style>
  .turn {
    display: grid;
    grid-area: offers;
    align-content: safe center;
    gap: 12px;
    padding: 8px 14px;
    overflow-y: auto;
    background: radial-gradient(ellipse at left, #16304a, transparent 70%);
  }

  p {
    gap: 10px;
    font-size: 17px;
  }

  .wrap > :global([role="group"]) {
    margin-left: 16px;

    @media (width < 900px) {
      margin: 0;
    }
  }
</style>
