<!-- @component How an encounter went for bots, if it has been measured. -->
<script lang="ts">
  import type { Encounter } from "../api/types";
  import { percent } from "../odds/chances";

  interface Measured {
    difficulty?: { wins: number; rounds: number; fights: number };
  }
  const { encounter }: { encounter: Encounter } = $props();
  const { difficulty } = $derived(encounter as Measured);
</script>

{#if difficulty}
  {const { wins, rounds, fights } = $derived(difficulty)}
  <span title="With its own squad, over {fights} fights between bots. Bots are not players.">
    Squad wins <strong class="figure">{percent(wins)}</strong>
    <span class="rounds">· <strong class="figure">{rounds.toFixed(1)}</strong> rounds</span>
  </span>
{/if}

<style>
  span {
    color: var(--muted);
    font-size: 12px;
    white-space: nowrap;
  }

  @container (width < 350px) {
    .rounds {
      display: none;
    }
  }

  strong {
    color: var(--text);
    font-size: 13px;
  }
</style>
