<script lang="ts">
  import { Upload } from "@lucide/svelte";
  import { importCampaign } from "../api/archives";
  import FileButton from "../ui/FileButton.svelte";
  import { attempt, notices } from "../ui/notices.svelte";

  const { onimport }: { onimport: (id: string) => Promise<unknown> } = $props();
  let busy = $state(false);

  async function open(file: File) {
    busy = true;
    await attempt(async () => {
      const { id, name } = await importCampaign(file);
      await onimport(id);
      notices.current = { text: `Imported “${name}”. Its players need new links.` };
    });
    busy = false;
  }
</script>

<FileButton class="button quiet" accept=".omnitable,.zip" onpick={open}>
  <Upload />
  {busy ? "Importing…" : "Import a campaign"}
</FileButton>
