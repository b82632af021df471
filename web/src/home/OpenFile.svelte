<script lang="ts">
  import { FolderOpen } from "@lucide/svelte";
  import { encounterFromFile } from "../api/client";
  import type { Encounter } from "../api/types";
  import FileButton from "../ui/FileButton.svelte";
  import { attempt } from "../ui/notices.svelte";

  const { onpick }: { onpick: (encounter: Encounter) => Promise<void> } = $props();
  const open = (file: File) => attempt(async () => onpick(await encounterFromFile(file)));
</script>

<FileButton class="button quiet" accept=".toml,.json" onpick={open}>
  <FolderOpen /> Open a file
</FileButton>
