<!-- @component One game's sections, the entries that the filters leave, and the one being read. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Compendium } from "../api/prep/compendium";
  import { compendiumLink, route } from "../route.svelte";
  import { arrows } from "../browser/arrow-keys";
  import Dialog from "../ui/Dialog.svelte";
  import { narrow } from "../browser/narrow";
  import OriginTag from "../ui/OriginTag.svelte";
  import SectionNav from "../ui/SectionNav.svelte";
  import { matches } from "../text/search";
  import Article from "./Article.svelte";

  const ORIGINS = { book: "Book", srd: "SRD", house: "House", homebrew: "Homebrew" };

  const { book }: { book: Compendium } = $props();
  const all = $derived(
    book.shelves.flatMap(({ kind, label, articles }) =>
      articles.map((article) => ({ ...article, kind, section: label })),
    ),
  );
  let kind = $state(untrack(() => all.find(({ link }) => link === route.entry)?.kind ?? ""));
  let search = $state("");
  let origin = $state("");
  let group = $state("");

  const matching = $derived(
    all
      .filter((each) => !origin || each.origin === origin)
      .filter((each) => matches(search, each.name, each.group, each.about, each.rules)),
  );
  const found = $derived(
    matching
      .filter((each) => (!kind || each.kind === kind) && (!group || each.group === group))
      .toSorted((a, b) => Number(matches(search, b.name)) - Number(matches(search, a.name))),
  );
  const groups = $derived(
    new Set(all.filter((each) => each.kind === kind && each.group).map(({ group }) => group)),
  );
  const sections = $derived(
    [{ kind: "", label: "Everything" }, ...book.shelves].map(({ kind, label }) => ({
      id: kind,
      label,
      count: matching.filter((each) => !kind || each.kind === kind).length,
    })),
  );
  const asked = $derived(all.find(({ link }) => link === route.entry));
  const open = $derived(narrow.current ? asked : (found.find((e) => e === asked) ?? found[0]));

  // A link from one entry to another may lead off this section.
  $effect(() => {
    const wanted = asked;
    untrack(() => {
      if (wanted && !found.includes(wanted))
        [kind, search, origin, group] = [wanted.kind, "", "", ""];
    });
  });
</script>

<main>
  <SectionNav
    label="Kinds"
    items={sections}
    current={kind}
    onpick={(id) => ([kind, group] = [id, ""])}
  >
    {#snippet mark({ count })}<span class="count">{count}</span>{/snippet}
  </SectionNav>

  <section class="entries" aria-label="Entries">
    <div class="filters row wrap">
      <input
        type="search"
        aria-label="Search"
        placeholder="Search {book.name}"
        bind:value={search}
      />
      <select aria-label="Origin" bind:value={origin}>
        <option value="">Any origin</option>
        {#each Object.entries(ORIGINS) as [value, label] (value)}
          {#if all.some(({ origin }) => origin === value)}<option {value}>{label}</option>{/if}
        {/each}
      </select>
      {#if groups.size > 1}
        <select aria-label="Type" bind:value={group}>
          <option value="">Any type</option>
          {#each groups as name (name)}<option>{name}</option>{/each}
        </select>
      {/if}
    </div>
    <ul {@attach arrows}>
      {#each found as entry, place (entry.link)}
        <li>
          <a
            href={compendiumLink(book.id, entry.link)}
            tabindex={(open ? entry === open : !place) ? 0 : -1}
            aria-current={entry === open}
            {@attach entry === open && ((node) => node.scrollIntoView({ block: "nearest" }))}
          >
            <span class="row">
              <strong class="grow clip">{entry.name}</strong>
              <span class="caption">{kind ? entry.group : entry.section}</span>
              <OriginTag origin={entry.origin} />
            </span>
            <span class="clip muted">{entry.about || entry.rules}</span>
          </a>
        </li>
      {:else}
        <li class="none muted">
          Nothing matches here.
          {#if matching.length}
            <button class="button quiet" onclick={() => ([kind, group] = ["", ""])}>
              Show {matching.length} from elsewhere
            </button>
          {/if}
        </li>
      {/each}
    </ul>
  </section>

  {#if open && narrow.current}
    <Dialog title={open.name} onclose={() => location.replace(compendiumLink(book.id))}>
      <Article article={open} rules={book.id} />
    </Dialog>
  {:else if open}
    {#key open}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (so that a keyboard can scroll it) -->
      <article tabindex="0" class="stack" aria-label={open.name}>
        <h2>{open.name}</h2>
        <Article article={open} rules={book.id} />
      </article>
    {/key}
  {/if}
</main>

<style>
  main {
    display: grid;
    grid-template: "rail entries article" minmax(0, 1fr) / 172px minmax(320px, 2fr) 3fr;

    @media (width < 900px) {
      grid-template: "rail" auto "entries" minmax(0, 1fr) / minmax(0, 1fr);
    }
  }

  .count {
    color: var(--faint);
    font-size: 11px;
  }

  .entries {
    display: grid;
    grid-area: entries;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    border-right: 1px solid var(--line);
  }

  .filters {
    gap: 6px;
    padding: 10px 12px;
    border-bottom: 1px solid var(--line);

    input {
      flex: 100 1 170px;
    }

    select {
      flex: 1 1 auto;
    }
  }

  ul {
    overflow-y: auto;
  }

  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 8px 12px;
    border-bottom: 1px solid var(--line);
    color: inherit;
    font-size: 12px;
    text-decoration: none;
    outline-offset: -2px;

    &:hover strong {
      color: var(--amber);
    }

    &[aria-current="true"] {
      background: var(--amber-wash);
      color: var(--amber);
    }
  }

  strong {
    font: 600 14px var(--display);
  }

  .none {
    padding: 16px 12px;
  }

  article {
    grid-area: article;
    grid-auto-rows: max-content;
    padding: 22px max(26px, 100% - 760px) 26px 26px;
    background: var(--panel);
    overflow-y: auto;
  }

  h2 {
    font-size: 23px;
  }
</style>
