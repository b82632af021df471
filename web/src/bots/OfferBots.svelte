<!-- @component In the first round, tells someone who is alone that they need not play both sides. -->
<script lang="ts">
  import { Bot, X } from "@lucide/svelte";
  import { getScreen } from "../fight/screen.svelte";

  const DISMISSED = "omnitable-bot-invitation";

  const screen = getScreen();
  const { bots } = screen;
  const { gm, round, over, teams } = $derived(screen.view);
  const enemies = $derived(teams.flatMap(({ id, party }) => (party ? [] : bots.members(id))));
  let dismissed = $state(localStorage.getItem(DISMISSED) !== null);

  function dismiss() {
    localStorage.setItem(DISMISSED, "dismissed");
    dismissed = true;
  }
</script>

{#if gm && round <= 1 && !over && !screen.exploring && enemies.length && !bots.any && !dismissed}
  <div class="row">
    <p class="muted">Playing alone?</p>
    <button class="button" onclick={() => bots.hand(enemies, true)}>
      <Bot /> Let the bot play the enemies
    </button>
    <button
      class="close button quiet square"
      title="Do not ask again"
      aria-label="Do not ask again"
      onclick={dismiss}
    >
      <X />
    </button>
  </div>
{/if}

<style>
  div {
    --control: 30px;
    flex: none;
    padding: 4px 6px 4px 14px;
    border-bottom: 1px solid var(--line);
    background: linear-gradient(90deg, #16304a, var(--panel));
    white-space: nowrap;
  }

  p {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .close {
    margin-left: auto;
  }
</style>
