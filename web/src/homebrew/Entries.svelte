<!-- @component A pack's entries of one kind, and the ways to add to them. -->
<script lang="ts">
  import { Copy, Plus, Sheet, Trash } from "@lucide/svelte";
  import * as api from "../api/prep/homebrew";
  import Dialog from "../ui/Dialog.svelte";
  import { attempt, notices } from "../ui/notices.svelte";
  import { matches } from "../text/search";
  import CopyDialog from "./CopyDialog.svelte";
  import SpreadsheetDialog from "./spreadsheets/SpreadsheetDialog.svelte";
  import { packLink } from "./links";

  const SEARCHED_FROM = 9;

  interface Props {
    pack: api.Pack;
    section: api.PackSection;
    onchange: (pack: api.Pack) => void;
  }
  const { pack, section, onchange }: Props = $props();
  const { kind, noun, entries } = $derived(section);
  const routes = $derived(api.pack(pack.id));
  let dialog = $state<"copy" | "sheet">();
  let search = $state("");
  const found = $derived(entries.filter(({ name, text }) => matches(search, name, text)));
  const onclose = () => (dialog = undefined);

  type Entry = (typeof entries)[number];
  let needed = $state.raw<{ entry: Entry; by: string }>();

  async function remove(entry: Entry, anyway = false) {
    const { id, name, table } = entry;
    const [own, from] = [routes, kind];
    const left = await own.remove(from, id, anyway);
    needed = typeof left === "string" ? { entry, by: left } : undefined;
    if (typeof left === "string") return;
    onchange(left);
    const undo = () => attempt(async () => onchange(await own.save(from, { id, table })));
    notices.current = { text: `Deleted “${name}”.`, undo };
  }

  const use = () =>
    attempt(async () => onchange(await routes.change({ enabled: true, deleted: false })));
</script>

<section class="stack" aria-label={section.label}>
  {#if !pack.enabled || pack.deleted}
    <p class="note row">
      <span class="grow">This pack is not in use, so its entries show only here.</span>
      <button class="button" onclick={use}>Use it</button>
    </p>
  {/if}
  {#if pack.about}<p class="muted">{pack.about}</p>{/if}
  {#if pack.problems.length}
    <div class="note">
      {#each pack.problems as problem}<p class="problem">{problem}</p>{/each}
      <p class="muted">
        The rest works. To mend this, export the pack, edit it and import it again.
      </p>
    </div>
  {/if}
  <div class="row wrap">
    <a class="button primary" role="button" href={packLink(pack.id, `${kind}/+`)}>
      <Plus /> New {noun}
    </a>
    <button class="button" onclick={() => (dialog = "copy")}><Copy /> Copy or replace</button>
    {#if section.from_sheet}
      <button class="button" onclick={() => (dialog = "sheet")}>
        <Sheet /> Import a spreadsheet
      </button>
    {/if}
    <span class="grow"></span>
    <span class="caption">{pack.game}</span>
  </div>
  {#if entries.length >= SEARCHED_FROM || search}
    <input type="search" aria-label="Search" placeholder="Search" bind:value={search} />
  {/if}
  <ul aria-label="Entries">
    {#each found as entry (entry.id)}
      <li class="row">
        <a class="grow" href={packLink(pack.id, `${kind}/${entry.id}`)}>
          <strong class="clip">{entry.name}</strong>
          {#if entry.problem}
            <span class="problem">Left out until it is mended. {entry.problem}</span>
          {:else if entry.text}
            <span class="clip muted">{entry.text}</span>
          {/if}
          {#each entry.remarks as remark}<span class="aside">{remark}</span>{/each}
          {#if entry.replaced_by}
            <span class="aside">The one in “{entry.replaced_by}” is used in its place.</span>
          {:else if entry.replaces && !entry.problem}
            <span class="aside">Replaces {entry.replaces}.</span>
          {/if}
        </a>
        <button
          class="button quiet square"
          aria-label="Delete {entry.name}"
          title="Delete"
          onclick={() => attempt(() => remove(entry))}
        >
          <Trash />
        </button>
      </li>
    {:else}
      <li class="none muted">
        {search
          ? `Nothing matches “${search}”.`
          : `No ${noun} yet. Make a new one, or copy one and change it.`}
      </li>
    {/each}
  </ul>
</section>

{#if dialog === "copy"}
  <CopyDialog {pack} {section} {onclose} />
{:else if dialog === "sheet"}
  <SpreadsheetDialog {pack} {section} {onchange} {onclose} />
{/if}
{#if needed}
  {const { entry, by } = $derived(needed)}
  <Dialog title="Delete {entry.name}?" width={460} onclose={() => (needed = undefined)}>
    <p>{by}</p>
    <div class="row">
      <span class="grow"></span>
      <button class="button primary" onclick={() => (needed = undefined)}>Keep it</button>
      <button class="button" onclick={() => attempt(() => remove(entry, true))}>
        Delete anyway
      </button>
    </div>
  </Dialog>
{/if}

<style>
  section {
    grid-area: entries;
    grid-auto-rows: max-content;
    gap: 12px;
    padding: 16px max(12px, 100% - 900px) 20px min(20px, 3vw);
    overflow-y: auto;
  }

  .note {
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--raised);
  }

  li {
    border-top: 1px solid var(--line);

    a {
      display: grid;
      padding: 9px 2px;
      color: var(--amber);
      text-decoration: none;

      &:hover {
        color: var(--amber-bright);
      }
    }
  }

  strong {
    font: 600 15px var(--display);
  }

  .none {
    padding: 16px 2px;
  }

  .problem {
    color: var(--bad);
  }

  .aside {
    color: var(--info);
  }
</style>
