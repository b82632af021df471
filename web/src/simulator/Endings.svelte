<!-- @component How the fights were won and lost, and how often each trigger went off. -->
<script lang="ts">
  import type { Report } from "../api/prep/forecasts";
  import { percent } from "../odds/chances";

  const { report }: { report: Report } = $props();
  const { endings, triggers, fights } = $derived(report);
</script>

{#if endings.length}
  <section class="stack" aria-label="How it ends">
    <h3 class="caption">How it ends</h3>
    <ul>
      {#each endings as { how, won, words, fights: times } (`${won} ${how}`)}
        <li class="row">
          <span class="share">{percent(times / fights)}</span>
          <strong class={{ won }}>{won ? "Won" : "Lost"}</strong>
          <span class="grow">{words}</span>
        </li>
      {/each}
    </ul>
  </section>
{/if}
{#if triggers.length}
  <section class="stack" aria-label="Triggers that go off">
    <h3 class="caption">Triggers that go off</h3>
    <ul class="many">
      {#each triggers as { name, chance } (name)}
        <li class="row">
          <span class="share">{percent(chance)}</span>
          <span class="grow clip" title={name}>{name}</span>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    gap: 4px;
    font-size: 13px;
  }

  .many {
    columns: 16em 2;
  }

  li {
    align-items: baseline;
    padding: 2px 0;
  }

  .share {
    flex: 0 0 3em;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  strong {
    flex: 0 0 2.4em;
    color: var(--bad);
  }

  .won {
    color: var(--good);
  }
</style>
