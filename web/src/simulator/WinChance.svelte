<!-- @component The chance of a win, how sure it is, and what it means. -->
<script lang="ts">
  import { TriangleAlert } from "@lucide/svelte";
  import type { Report } from "../api/prep/forecasts";
  import { percent } from "../odds/chances";

  interface Props {
    report: Report;
    caveat: string;
    /** Whether more fights are still to come. */
    early: boolean;
  }
  const { report, caveat, early }: Props = $props();
  const { chance, verdict, fights, draws, drawn, why_drawn } = $derived(report);
  const [low = 0, high = 1] = $derived(report.interval);
  const [word, meaning] = $derived(verdict.split(": "));
</script>

<section class="stack" aria-label="Verdict">
  <div class="headline row">
    <p class="chance figure">{percent(drawn ? draws / fights : chance)}</p>
    <div>
      <h3>
        {word}
        {#if early}<span class="tag">So far</span>{/if}
      </h3>
      <p class="meaning">{meaning}</p>
    </div>
  </div>
  <div class="scale" aria-hidden="true">
    <span class="interval" style:left="{low * 100}%" style:right="{100 - high * 100}%"></span>
    <span class="point" style:left="{chance * 100}%"></span>
  </div>
  <p class="muted">
    The chance of a win is <strong>{percent(low)} to {percent(high)}</strong>, with 95% confidence.
    {#if draws && !drawn}{percent(draws / fights)} were drawn, because {why_drawn}.{/if}
  </p>
  <p class="caveat row muted"><TriangleAlert size={15} /> {caveat}</p>
</section>

<style>
  section {
    padding: 12px 14px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: linear-gradient(160deg, #16304a, var(--panel) 80%);
    font-size: 12px;
  }

  .headline {
    gap: 14px;
  }

  .chance {
    font-size: 44px;
    line-height: 1;
  }

  h3 {
    color: var(--info);
    font-size: 18px;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }

  .tag {
    vertical-align: 3px;
  }

  .meaning {
    font-size: 13px;

    &::first-letter {
      text-transform: uppercase;
    }
  }

  .scale {
    position: relative;
    height: 8px;
    margin: 4px 0;
    background: var(--line-strong);

    span {
      position: absolute;
      inset-block: 0;
      transition: inset 300ms;
    }
  }

  .interval {
    background: var(--info);
  }

  .scale .point {
    inset-block: -4px;
    width: 3px;
    background: var(--text);
    box-shadow: 0 0 0 1px var(--void);
    translate: -50%;
  }

  strong {
    color: var(--text);
  }

  .caveat {
    align-items: start;
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
</style>
