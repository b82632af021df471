<!-- @component Shows what each column and row of a spreadsheet comes to, before any is imported. -->
<script lang="ts">
  import { Download, FolderOpen } from "@lucide/svelte";
  import { reasonFor } from "../../api/client";
  import { base64Of } from "../../api/files";
  import * as api from "../../api/prep/homebrew";
  import Dialog from "../../ui/Dialog.svelte";
  import { saveFile } from "../../browser/download";
  import FileButton from "../../ui/FileButton.svelte";
  import { attempt, notices } from "../../ui/notices.svelte";
  import SpreadsheetColumns from "./SpreadsheetColumns.svelte";
  import SpreadsheetRows from "./SpreadsheetRows.svelte";

  interface Props {
    pack: api.Pack;
    section: api.PackSection;
    onchange: (pack: api.Pack) => void;
    onclose: () => void;
  }
  const { pack, section, onchange, onclose }: Props = $props();
  const routes = $derived(api.pack(pack.id));
  const kind = $derived(section.kind as api.Imported);
  let asked = $state.raw<api.SheetFile>();
  let read = $state.raw<api.Rows & { of: api.SheetFile }>();
  let failure = $state("");
  const current = $derived(read?.of === asked);
  const good = $derived(read?.rows.filter(({ problem }) => !problem) ?? []);
  const bad = $derived(read?.rows.filter(({ problem }) => problem) ?? []);
  const replacing = $derived(good.filter((row) => row.replaces_other).length);
  const counted = (count: number) => `${count} ${count === 1 ? section.noun : kind}`;

  async function show(file: api.SheetFile) {
    [asked, failure] = [file, ""];
    try {
      const rows = await routes.rows(kind, file, false);
      if (asked === file) read = { ...rows, of: file };
    } catch (error) {
      if (asked === file) failure = reasonFor(error);
    }
  }

  async function choose(picked: File) {
    [asked, read, failure] = [undefined, undefined, ""];
    try {
      const data = await base64Of(picked);
      await show({ name: picked.name, data, text: "", columns: [], replace_others: true });
    } catch (error) {
      failure = reasonFor(error);
    }
  }

  function assign(choice: api.ColumnChoice) {
    const others = asked!.columns!.filter(({ place }) => place !== choice.place);
    show({ ...asked!, columns: [...others, choice] });
  }

  async function bring() {
    const { rows } = await routes.rows(kind, asked!, true);
    onchange(await routes.view());
    notices.current = { text: `Imported ${counted(rows.filter((row) => !row.problem).length)}.` };
    onclose();
  }

  const saveTemplate = async () =>
    saveFile(`${pack.rules}-${kind}.csv`, await routes.template(kind), "text/csv");
</script>

<Dialog title="Import {kind} from a spreadsheet" width={read ? 880 : 600} {onclose}>
  {#if !read}
    <p class="muted">
      An .xlsx, .ods or CSV file, with one {section.noun} to a row under a header. Your own headings will
      do: you see how each column is read, and can change it, before anything is imported.
    </p>
  {/if}
  <div class="row wrap">
    <FileButton
      class="button {read ? '' : 'primary'}"
      accept=".xlsx,.ods,.csv,.tsv,.txt"
      onpick={choose}
    >
      <FolderOpen /> Choose a file
    </FileButton>
    <button class="button quiet" onclick={() => attempt(saveTemplate)}>
      <Download /> Download a template
    </button>
    <span class="grow"></span>
    {#if read && read.sheets.length > 1}
      <label class="row">
        <span class="muted">Sheet</span>
        <select
          aria-label="Sheet"
          value={asked?.sheet ?? read.sheet}
          onchange={({ currentTarget }) =>
            show({ ...asked!, sheet: currentTarget.value, columns: [] })}
        >
          {#each read.sheets as sheet}<option>{sheet}</option>{/each}
        </select>
      </label>
    {/if}
  </div>
  {#if failure}
    <p class="problem" role="alert">{failure}</p>
  {:else if asked && !read}
    <p class="muted" role="status">Reading {asked.name}…</p>
  {:else if read}
    <SpreadsheetColumns {read} onchoose={assign} />
    {#if read.problem}<p class="problem" role="alert">{read.problem}</p>{/if}
    {#each read.remarks as remark}<p class="remark">{remark}</p>{/each}
    {#key read.sheet}<SpreadsheetRows rows={[...bad, ...good]} />{/key}
    <footer class="stack">
      {#if replacing || !asked?.replace_others}
        <label class="row">
          <input
            type="checkbox"
            checked={asked?.replace_others}
            onchange={({ currentTarget }) =>
              show({ ...asked!, replace_others: currentTarget.checked })}
          />
          Replace the entries outside this pack that have the very same names
        </label>
      {/if}
      <div class="row wrap">
        <p class="grow" role="status">
          <strong>{read.of.name}</strong>: {counted(good.length)} can be imported.
          {#if bad.length}{bad.length === 1 ? "1 row" : `${bad.length} rows`} will be left out.{/if}
        </p>
        {#if good.length}
          <button class="button primary" disabled={!current} onclick={() => attempt(bring)}>
            Import {counted(good.length)}{replacing ? `, replacing ${replacing}` : ""}
          </button>
        {/if}
      </div>
    </footer>
  {/if}
</Dialog>

<style>
  footer {
    position: sticky;
    bottom: -18px;
    margin: 0 -18px -18px;
    padding: 10px 18px;
    border-top: 1px solid var(--line);
    background: var(--panel);

    input {
      flex: none;
    }

    p {
      flex-basis: 200px;
      overflow-wrap: anywhere;
    }
  }

  .problem {
    color: var(--bad);
  }

  .remark {
    color: var(--info);
  }
</style>
