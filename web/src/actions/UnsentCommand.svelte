<!-- @component A command that has not reached the table, and the way to drop it. -->
<script lang="ts">
  import { WifiOff, X } from "@lucide/svelte";
  import { getScreen } from "../fight/screen.svelte";

  const { label }: { label: string } = $props();
  const { table } = getScreen();
</script>

<div class="row" role="status" aria-label="Waiting to be sent" data-cue>
  <WifiOff size={15} />
  <span><b>{label}</b> Offline. Your move is sent when you are back.</span>
  <button class="button" onclick={() => table.withdraw()}><X /> Drop it</button>
</div>

<style>
  b {
    margin-right: 6px;
    overflow-wrap: anywhere;

    @media (width < 900px) {
      display: block;
    }
  }

  div {
    --control: 28px;
    grid-area: cue;
    padding: 3px 12px;
    border-block: 1px solid var(--bad);
    background: color-mix(in srgb, var(--bad) 18%, var(--panel));

    @media (width < 900px) {
      --control: 34px;
      justify-content: space-between;
      font-size: 12px;
    }
  }
</style>
