<!-- @component Picks an entry to start from. -->
<script lang="ts">
  import { reasonFor } from "../api/client";
  import * as api from "../api/prep/homebrew";
  import Dialog from "../ui/Dialog.svelte";
  import OriginTag from "../ui/OriginTag.svelte";
  import { matches } from "../text/search";
  import { packLink } from "./links";

  interface Props {
    pack: api.Pack;
    section: api.PackSection;
    onclose: () => void;
  }
  const { pack, section, onclose }: Props = $props();
  let search = $state("");
</script>

<Dialog title="Copy or replace" {onclose}>
  <p class="muted">
    A copy is a new {section.noun}. A replacement takes the old one’s place for as long as this pack
    is in use, except in fights that have begun.
  </p>
  <input type="search" aria-label="Search" placeholder="Search" bind:value={search} />
  {#await api.pack(pack.id).entryForm(section.kind) then { sources }}
    <ul>
      {#each sources[section.kind]!.filter( (each) => matches(search, each.name, each.text) ) as { id, name, origin, text } (id)}
        <li class="row">
          <div class="grow">
            <p class="row"><strong class="clip">{name}</strong> <OriginTag {origin} /></p>
            <p class="clip muted">{text}</p>
          </div>
          {#if !section.entries.some((each) => each.id === id)}
            <a
              class="button quiet"
              aria-label="Replace {name}"
              href={packLink(pack.id, `${section.kind}/${id}`)}
            >
              Replace
            </a>
          {/if}
          <a
            class="button"
            aria-label="Copy {name}"
            href={packLink(pack.id, `${section.kind}/+${id}`)}
          >
            Copy
          </a>
        </li>
      {:else}
        <li class="muted">Nothing matches “{search}”.</li>
      {/each}
    </ul>
  {:catch error}
    <p>{reasonFor(error)}</p>
  {/await}
</Dialog>

<style>
  li {
    gap: 4px;
    padding: 7px 0;
    border-top: 1px solid var(--line);
  }

  strong {
    font: 600 14px var(--display);
  }
</style>
