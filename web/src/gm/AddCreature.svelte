<script lang="ts">
  import { Plus } from "@lucide/svelte";
  import type { Card } from "../api/types";
  import { sides } from "../creature/teams";
  import { getScreen } from "../fight/screen.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import OriginTag from "../ui/OriginTag.svelte";
  import Switch from "../ui/Switch.svelte";
  import { addAction } from "./actions";

  const { templates, onclose }: { templates: Card[]; onclose: () => void } = $props();
  const screen = getScreen();
  const { map } = $derived(screen.view);
  let team = $state(sides(screen.view).find(({ party }) => !party)?.id ?? "");
  let hidden = $state(false);
  let search = $state("");

  const found = $derived(
    templates.filter(({ name, text }) =>
      `${name} ${text}`.toLowerCase().includes(search.trim().toLowerCase()),
    ),
  );

  function add(template: Card) {
    screen.choose(addAction(template, team, hidden, map !== null));
    onclose();
  }
</script>

<Dialog title="Add a creature" {onclose}>
  <div class="row wrap">
    <input
      class="grow"
      type="search"
      aria-label="Search"
      placeholder="Search"
      bind:value={search}
    />
    <label class="row">
      <span class="muted">Team</span>
      <select bind:value={team}>
        {#each sides(screen.view) as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
    <Switch label="Hidden" on={hidden} onchange={(on) => (hidden = on)} />
  </div>
  <ul>
    {#each found as template (template.id)}
      <li class="row">
        <div class="grow">
          <p class="row"><strong>{template.name}</strong> <OriginTag origin={template.origin} /></p>
          <p class="muted">{template.text}</p>
        </div>
        <button class="button" aria-label="Add {template.name}" onclick={() => add(template)}>
          <Plus /> Add
        </button>
      </li>
    {:else}
      <li class="muted">Nothing matches “{search}”.</li>
    {/each}
  </ul>
</Dialog>

<style>
  ul {
    height: 60dvh;
    overflow-y: auto;
  }

  li {
    gap: 16px;
    padding: 9px 4px 9px 0;
    border-top: 1px solid var(--line);
    font-size: 12px;
  }

  strong {
    font: 600 14px var(--display);
  }
</style>
