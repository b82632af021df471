<!-- @component One simulated fight, on the same map and with the same log as a live one. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Frame, SimulationView } from "../api/prep/forecasts";
  import Roster from "../creature/Roster.svelte";
  import { setScreen } from "../fight/screen.svelte";
  import LogEntry from "../log/LogEntry.svelte";
  import BattleMap from "../map/BattleMap.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { ReplayScreen, Recording } from "./recording.svelte";
  import ReplayControls from "./ReplayControls.svelte";

  interface Props {
    title: string;
    view: SimulationView;
    frames: Frame[];
    onclose: () => void;
  }
  const { title, view, frames, onclose }: Props = $props();
  const recording = untrack(() => new Recording(view, frames));
  const screen = setScreen(new ReplayScreen(recording));
  const { map, log } = $derived(screen.view);

  function follow(node: HTMLElement) {
    void log;
    node.scrollTop = node.scrollHeight;
  }
</script>

<Dialog {title} width={1320} {onclose}>
  <div class="replay">
    <div class="stage">
      {#if map}<BattleMap {map} />{:else}<Roster />{/if}
    </div>
    <ol aria-label="Log" {@attach follow}>
      {#each log as entry (entry.number)}<LogEntry {entry} />{/each}
    </ol>
  </div>
  <ReplayControls {recording} />
</Dialog>

<style>
  .replay {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 320px;
    height: min(800px, 100dvh - 190px);
    margin: -16px -18px 0;
    border-bottom: 1px solid var(--line);

    @media (width < 900px) and (orientation: portrait) {
      grid-template: minmax(0, 3fr) minmax(0, 2fr) / minmax(0, 1fr);
      height: calc(100dvh - 230px);
    }
  }

  .stage {
    display: flex;
    flex-direction: column;
  }

  ol {
    position: relative;
    padding: 6px 0;
    overflow-y: auto;
    box-shadow: -1px -1px var(--line);
  }
</style>
