<!-- @component The button that opens the simulator. -->
<script lang="ts">
  import { Gauge } from "@lucide/svelte";
  import type { Subject } from "../api/forecasts";
  import { attempt } from "../ui/notices.svelte";
  import { simulatorDialog, QUESTION } from "./dialog.svelte";

  interface Props {
    subject: () => Subject | Promise<Subject>;
    quiet?: boolean;
  }
  const { subject, quiet = false }: Props = $props();
</script>

<button
  class={["button", { quiet }]}
  onclick={() => attempt(async () => (simulatorDialog.subject = await subject()))}
>
  <Gauge />
  {QUESTION}
</button>
