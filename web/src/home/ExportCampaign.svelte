<script lang="ts">
  import { Download } from "@lucide/svelte";
  import { exportCampaign } from "../api/archives";
  import type { CampaignSummary } from "../api/types";
  import { saveFile } from "../browser/download";
  import { attempt } from "../ui/notices.svelte";

  const { campaign }: { campaign: CampaignSummary } = $props();
  let busy = $state(false);

  async function save() {
    busy = true;
    await attempt(async () =>
      saveFile(
        `${campaign.name}.omnitable`,
        await exportCampaign(campaign.id, campaign.name),
        "application/octet-stream",
      ),
    );
    busy = false;
  }
</script>

<button
  class="button quiet square"
  title="Export to a file"
  aria-label="Export {campaign.name}"
  disabled={busy}
  onclick={save}
>
  <Download />
</button>
