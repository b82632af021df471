<!-- @component The button at the foot of the log or the chat, and the text that it offers. -->
<script lang="ts">
  import { Check, Copy } from "@lucide/svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { attempt } from "../ui/notices.svelte";

  const FORMATS = [
    { value: "text", label: "Plain text" },
    { value: "markdown", label: "Markdown" },
  ] as const;

  interface Props {
    name: string;
    read: (format: "text" | "markdown") => Promise<string>;
  }
  const { name, read }: Props = $props();
  let shown = $state.raw<{ format: string; text: string }>();
  let open = $state(false);
  let copied = $state(false);
  let area = $state<HTMLTextAreaElement>();

  const show = (format: "text" | "markdown") =>
    attempt(async () => {
      shown = { format, text: await read(format) };
      copied = false;
    });

  function begin() {
    [open, shown] = [true, undefined];
    show("text");
  }

  function copy(area: HTMLTextAreaElement) {
    if (area.selectionStart === area.selectionEnd) area.select();
    area.focus();
    // `navigator.clipboard` is missing on a page served over plain HTTP.
    copied = document.execCommand("copy");
  }
</script>

<button class="opener button quiet" onclick={begin}><Copy size={13} /> Copy the {name}</button>

{#if open}<Dialog title="Copy the {name}" onclose={() => (open = false)}>
    <div class="row" role="group" aria-label="Format">
      {#each FORMATS as { value, label } (value)}
        <button class="button" aria-pressed={shown?.format === value} onclick={() => show(value)}>
          {label}
        </button>
      {/each}
    </div>
    <textarea readonly aria-label="The {name}" value={shown?.text} bind:this={area}></textarea>
    <div class="row">
      <p class="grow muted">Select a part to copy only that.</p>
      <button class="button primary" disabled={!shown} onclick={() => area && copy(area)}>
        {#if copied}<Check /> Copied{:else}<Copy /> Copy{/if}
      </button>
    </div>
  </Dialog>{/if}

<style>
  .opener {
    align-self: end;
    height: 26px;
    margin: auto 4px 0;
    font-size: 12px;
  }

  textarea {
    height: 48dvh;
    padding: 8px 10px;
    font:
      12px/1.5 ui-monospace,
      monospace;
    resize: none;
  }
</style>
