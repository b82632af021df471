<script lang="ts">
  import type { OddsView } from "../api/prep/forecasts";
  import { finePercent } from "./chances";

  const { odds }: { odds: OddsView } = $props();
</script>

{odds.exact ? "Exact" : `Sampled, ±${finePercent(odds.margin)}`}
