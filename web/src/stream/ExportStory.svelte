<!-- @component The story as text, to copy or to download. -->
<script lang="ts">
  import { Check, Copy, Download } from "@lucide/svelte";
  import { chatRoutes } from "../api/story/chat";
  import { storyRoutes, type Format, type Show } from "../api/story/stream";
  import { saveFile } from "../browser/download";
  import { getScreen } from "../fight/screen.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { attempt } from "../ui/notices.svelte";

  const FORMATS = {
    text: { label: "Plain text", ending: "txt", type: "text/plain" },
    markdown: { label: "Markdown", ending: "md", type: "text/markdown" },
  };
  const LONGEST_SHOWN = 200_000; // characters; a browser takes seconds to lay out a year's

  const { show, onclose }: { show: Show; onclose: () => void } = $props();
  const { table, view, role } = getScreen();
  const parts = $derived([
    {
      label: { all: "The whole story", talk: "All of the talk", rolls: "All of the rolls" }[show],
      about: role === "gm" ? "It includes secrets and whispers." : "It includes your whispers.",
      read: (format: Format) => storyRoutes(view.id).export(format, show),
    },
    { label: "Players’ log", about: "It has no posts or secrets.", read: table.api.log },
    { label: "Said aloud", about: "It has no whispers.", read: chatRoutes(view.id).transcript },
  ]);
  let part = $state(0);
  let format = $state<Format>("text");
  let text = $state<string>();
  let copied = $state(false);
  let area: HTMLTextAreaElement;
  const cutShort = $derived(!!text && text.length > LONGEST_SHOWN);

  $effect(() => {
    let wanted = true;
    const reading = parts[part]!.read(format);
    [text, copied] = [undefined, false];
    attempt(() => reading.then((all) => wanted && (text = all)));
    return () => (wanted = false);
  });

  function copy() {
    if (area.selectionStart === area.selectionEnd) area.select();
    area.focus();
    // `navigator.clipboard` is missing on a page served over plain HTTP.
    copied = document.execCommand("copy");
  }

  function download() {
    const { ending, type } = FORMATS[format];
    saveFile(`${view.name}.${ending}`, text!, type);
  }
</script>

<Dialog title="Export the story" {onclose}>
  <div class="choices row">
    <select class="grow" aria-label="What to export" bind:value={part}>
      {#each parts as { label }, at (at)}<option value={at}>{label}</option>{/each}
    </select>
    <div class="row" role="group" aria-label="Format">
      {#each Object.entries(FORMATS) as [value, { label }] (value)}
        <button
          class="button"
          aria-pressed={format === value}
          onclick={() => (format = value as Format)}
        >
          {label}
        </button>
      {/each}
    </div>
  </div>
  <textarea
    readonly
    aria-label="The story"
    placeholder={text === undefined ? "Writing it out…" : "There is nothing yet."}
    value={text?.slice(-LONGEST_SHOWN) ?? ""}
    bind:this={area}></textarea>
  <p class="muted">
    {parts[part]!.about}
    {cutShort ? "This is its end: download it for the rest." : "Select a part to copy only that."}
  </p>
  <div class="buttons row">
    <button class="button" disabled={!text} onclick={download}><Download /> Download</button>
    <button class="button primary" disabled={!text} onclick={copy}>
      {#if copied}<Check /> Copied{:else}<Copy /> Copy{/if}
    </button>
  </div>
</Dialog>

<style>
  .choices {
    flex-wrap: wrap;

    select {
      min-width: 150px;
    }
  }

  .buttons {
    justify-content: end;
  }

  textarea {
    height: 44dvh;
    padding: 8px 10px;
    font:
      12px/1.5 ui-monospace,
      monospace;
    resize: none;
  }
</style>
