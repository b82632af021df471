<!-- @component One target's odds in three figures. Those named in `best` beat every other choice. -->
<script lang="ts">
  import { ChevronsUp } from "@lucide/svelte";
  import type { TargetOdds } from "../api/prep/forecasts";
  import { percent } from "./chances";

  const { odds, best = [] }: { odds?: TargetOdds; best?: string[] } = $props();
  const figures = $derived([
    { key: "hit", label: "To hit", text: odds && (odds.hit === null ? "—" : percent(odds.hit)) },
    { key: "mean", label: "Damage", text: odds?.mean.toFixed(1) },
    { key: "down", label: "To drop", text: odds && percent(odds.down) },
  ]);
</script>

<span class="figures">
  {#each figures as { key, label, text } (key)}
    <span class={{ best: best.includes(key), counting: !odds }}>
      <span class="caption">{label}</span>
      <span class="figure" data-odds={key}>{text ?? "…"}</span>
      {#if best.includes(key)}<ChevronsUp size={16} role="img" aria-label="the best" />{/if}
    </span>
  {/each}
</span>

<style>
  .figures {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 10px;
    white-space: nowrap;
  }

  .caption {
    display: block;
    letter-spacing: 0.05em;
  }

  .figure {
    font-size: var(--figure, 18px);
    line-height: 1.15;
  }

  .best {
    color: var(--good);
  }

  .counting {
    color: var(--faint);
  }
</style>
