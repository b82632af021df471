<!-- @component The button that opens the simulator. -->
<script lang="ts">
  import { Gauge } from "@lucide/svelte";
  import type { Subject } from "../api/prep/forecasts";
  import { attempt } from "../ui/notices.svelte";
  import { simulatorDialog, QUESTION } from "./dialog.svelte";
  import { warmWorkers } from "./workers";

  interface Props {
    subject: () => Subject | Promise<Subject>;
    quiet?: boolean;
    /** With this, it is only an icon, for one of a list. */
    label?: string;
  }
  const { subject, quiet = false, label }: Props = $props();
</script>

<button
  class={["button", { quiet, square: label }]}
  title={label && QUESTION}
  aria-label={label}
  onpointerenter={() => warmWorkers()}
  onclick={() => attempt(async () => (simulatorDialog.subject = await subject()))}
>
  <Gauge />
  {#if !label}{QUESTION}{/if}
</button>
