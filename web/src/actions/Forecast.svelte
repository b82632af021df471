<!-- @component What picking a target would cost and meet. -->
<script lang="ts">
  import { Ban, BrickWall } from "@lucide/svelte";
  import type { Preview } from "../api/types";
  import Bars from "../creature/Bars.svelte";
  import RollBreakdown from "../log/RollBreakdown.svelte";
  import AimedOdds from "../odds/AimedOdds.svelte";
  import { narrow } from "../browser/narrow";
  import { getScreen } from "../fight/screen.svelte";

  const { target, preview }: { target: string; preview: Preview } = $props();
  const screen = getScreen();
  const creature = $derived(screen.view.combatants[target]);
  const thing = $derived(screen.view.objects[target]);
  const caught = $derived(
    new Intl.ListFormat("en-GB").format(
      preview.caught.flatMap((id) => screen.named(id)?.name ?? []),
    ),
  );
</script>

<div class="forecast stack">
  <div class="stack">
    <p class="title row figure">
      <span class="grow">
        {screen.named(target)?.name ??
          [...new Set([screen.aim.corner ?? target, target])].join(" to ")}
      </span>
      {#if preview.cost && !screen.aim.action?.head.startsWith("gm:")}<span class="cost">
          {preview.cost}
        </span>{/if}
    </p>
    {#if creature?.at}<Bars bars={creature.bars} />{/if}
    {#if thing?.at && thing.health}<Bars bars={[thing.health]} />{/if}
    {#if preview.reason}
      <p class="reason row"><Ban size={14} /> {preview.reason}</p>
    {:else if preview.caught.length}
      <p class="caught">Catches {caught}</p>
    {:else if preview.line}
      <p class="row muted"><BrickWall size={14} /> {preview.line.cover ?? "No cover"}</p>
    {/if}
    {#if screen.aim.tapped && !preview.reason && !narrow.current}<p class="again">
        Tap again to confirm
      </p>{/if}
    <AimedOdds />
  </div>
  {#if preview.working.length}<RollBreakdown steps={preview.working} forecast />{/if}
</div>

<style>
  div {
    gap: 5px;
    font-size: 12px;
  }

  @media (width < 900px) {
    .forecast {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      column-gap: 16px;
    }
  }

  .title {
    gap: 14px;
    font-size: 13px;
  }

  .cost {
    color: var(--info);
  }

  .reason {
    color: var(--bad);
  }

  .caught {
    max-width: 260px;
  }

  .again {
    color: var(--amber);
  }
</style>
