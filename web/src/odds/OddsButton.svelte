<!-- @component Opens the odds. An action that takes no target has no forecast, so its odds show here. -->
<script lang="ts">
  import { ChartColumn } from "@lucide/svelte";
  import { getScreen } from "../fight/screen.svelte";
  import { narrow } from "../browser/narrow";
  import { percent } from "./chances";

  const { square = false }: { square?: boolean } = $props();
  const { odds, aim } = getScreen();
  const targets = $derived((!aim.pointed && odds.aimed?.targets) || []);
  const summary = $derived.by(() => {
    const [first] = targets;
    if (!first || narrow.current) return "";
    const mean = targets.reduce((sum, each) => sum + each.mean, 0);
    const about = odds.aimed?.exact ? "" : "about ";
    const hit = first.hit === null || targets.length > 1 ? "" : `${percent(first.hit)} to hit, `;
    return `: ${about}${hit}${mean.toFixed(1)} damage`;
  });
</script>

<button
  type="button"
  class={["button quiet", { square }]}
  aria-label={square ? "Odds" : undefined}
  title="See the spread of damage, and compare choices (O)"
  onclick={() => odds.open()}
>
  <ChartColumn />
  {#if !square}Odds{summary}{/if}
</button>
