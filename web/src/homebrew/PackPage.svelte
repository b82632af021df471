<!-- @component One pack: its sections, or the entry that is being made. -->
<script lang="ts">
  import { ChevronLeft } from "@lucide/svelte";
  import { untrack } from "svelte";
  import { reasonFor } from "../api/client";
  import * as api from "../api/prep/homebrew";
  import { route } from "../route.svelte";
  import MessagePage from "../ui/MessagePage.svelte";
  import PageBar from "../ui/PageBar.svelte";
  import SectionNav from "../ui/SectionNav.svelte";
  import Entries from "./Entries.svelte";
  import EntryEditor from "./EntryEditor.svelte";
  import { packLink, readPlace } from "./links";
  import PackMenu from "./PackMenu.svelte";

  const { id }: { id: string } = $props();
  const routes = untrack(() => api.pack(id));
  let pack = $state.raw<api.Pack>();
  let failure = $state("");
  const place = $derived(readPlace(route.entry));
  const section = $derived(
    pack?.shelves.find(({ kind }) => kind === place.kind) ?? pack?.shelves[0],
  );
  const kind = $derived(section?.kind ?? "");

  const onchange = (changed: api.Pack) => (pack = changed);
  routes.view().then(onchange, (error) => (failure = reasonFor(error)));
</script>

{#if pack && section}
  <div>
    <PageBar title={pack.name}>
      <a class="button quiet" href={packLink("")}><ChevronLeft /> All packs</a>
      <PackMenu {pack} {onchange} />
    </PageBar>
    {#if place.editing}
      {#await routes.entryForm(kind) then entryForm}
        {#key route.entry}<EntryEditor {pack} {section} {entryForm} {...place} {onchange} />{/key}
      {:catch error}
        <MessagePage title={reasonFor(error)} />
      {/await}
    {:else}
      <main>
        <SectionNav
          label="Kinds"
          items={pack.shelves.map(({ kind, label, entries }) => ({ id: kind, label, entries }))}
          current={kind}
          onpick={(kind) => location.replace(packLink(id, kind))}
        >
          {#snippet mark({ entries })}
            <small class={{ bad: entries.some(({ problem }) => problem) }}>
              {entries.length || ""}
            </small>
          {/snippet}
        </SectionNav>
        {#key kind}<Entries {pack} {section} {onchange} />{/key}
      </main>
    {/if}
  </div>
{:else if failure}
  <MessagePage title={failure}><a class="button" href={packLink("")}>All packs</a></MessagePage>
{/if}

<style>
  div {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;

    :global(header h1) {
      min-width: 0;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }

  main {
    display: grid;
    grid-template: "rail entries" minmax(0, 1fr) / 172px minmax(0, 1fr);

    @media (width < 900px) {
      grid-template: "rail" auto "entries" minmax(0, 1fr) / minmax(0, 1fr);
    }
  }

  small {
    color: var(--faint);
    font-size: 11px;
  }

  .bad {
    color: var(--bad);
  }
</style>
