<!-- @component Duplicates, exports or deletes something that is kept as a file. -->
<script lang="ts">
  import { Copy, Download, Trash } from "@lucide/svelte";
  import type { Snippet } from "svelte";
  import { saveFile } from "../browser/download";
  import { attempt } from "./notices.svelte";
  import MoreMenu from "./MoreMenu.svelte";

  const FORMATS = ["toml", "json"] as const;
  type Format = (typeof FORMATS)[number];
  type Action = () => Promise<unknown>;

  interface Props {
    name: string;
    file: (format: Format) => Promise<{ name: string; text: string }>;
    duplicate?: Action;
    remove: Action;
    /** Waits for any change that is on its way. */
    before?: Action;
    children?: Snippet;
  }
  const { name, file, duplicate, remove, before, children }: Props = $props();

  const run = (action: Action) => () =>
    attempt(async () => {
      await before?.();
      await action();
    });

  async function download(format: Format) {
    const { name, text } = await file(format);
    saveFile(name, text, `application/${format}`);
  }
</script>

<MoreMenu label="More for {name}">
  {@render children?.()}
  {#if duplicate}
    <button class="button quiet" onclick={run(duplicate)}><Copy /> Duplicate</button>
  {/if}
  {#each FORMATS as format (format)}
    <button class="button quiet" onclick={run(() => download(format))}>
      <Download /> Export as {format.toUpperCase()}
    </button>
  {/each}
  <button class="button quiet" onclick={run(remove)}><Trash /> Delete</button>
</MoreMenu>
