<!-- @component What the table is still working on for this screen. It is in the way of no press. -->
<script lang="ts">
  import { slow } from "../api/progress.svelte";
  import { notices } from "./notices.svelte";
  import { showOnTop } from "./popovers";

  const works = $derived(slow.works.filter((each) => each.heard()));
  // Two commands that wait at once have the same words.
  const shown = $derived([...new Map(works.map((each) => [each.title, each])).values()]);
</script>

{#if shown.length}
  <div class={["stack", { lower: notices.current }]} popover="manual" {@attach showOnTop}>
    {#each shown as { title, stage } (title)}
      <section>
        <p aria-live="polite">{title}…</p>
        <div
          class={["bar", { endless: stage?.percent == null }]}
          role="progressbar"
          aria-label={title}
          aria-valuenow={stage?.percent}
          aria-valuetext={stage?.doing}
          style:--done="{stage?.percent ?? 30}%"
        ></div>
        {#if stage}<p class="muted">{stage.doing}</p>{/if}
      </section>
    {/each}
  </div>
{/if}

<style>
  [popover] {
    inset: 64px 0 auto;
    width: 320px;
    margin-inline: auto;
    pointer-events: none;
  }

  .lower {
    top: 124px;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  p {
    overflow-wrap: anywhere;
  }

  .muted {
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }

  .bar {
    height: 4px;
    border-radius: 2px;
    background: linear-gradient(var(--amber) 0 0) 0 / var(--done) no-repeat var(--line-strong);
  }

  .endless {
    background-position: 50%;

    @media (prefers-reduced-motion: no-preference) {
      animation: sweep 1s ease-in-out infinite alternate;
    }
  }

  @keyframes sweep {
    from {
      background-position: 0;
    }

    to {
      background-position: 100%;
    }
  }
</style>
