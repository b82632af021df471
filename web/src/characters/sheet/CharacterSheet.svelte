<script lang="ts">
  import { getBuilder } from "../builder/builder.svelte";
  import Avatar from "../../ui/Avatar.svelte";
  import Remarks from "../builder/Remarks.svelte";
  import SheetSections from "./SheetSections.svelte";

  const builder = getBuilder();
  const { name, tagline, rules, sections, notes, problems, warnings } = $derived(builder.view);
</script>

<article class="stack" aria-label="Character sheet">
  <header class="row">
    <button aria-label="Change the portrait" onclick={() => builder.open("details")}>
      <Avatar src={builder.view.portrait} name={builder.view.name} size={52} />
    </button>
    <div class="grow">
      <h2>{name}</h2>
      <p class="muted">{tagline}</p>
    </div>
  </header>
  <Remarks {problems} {warnings} onopen={({ step }) => builder.open(step)} />
  <SheetSections {sections} {rules} {builder} />
  {#if notes}
    <h3 class="caption">Notes</h3>
    <p class="notes muted">{notes}</p>
  {/if}
</article>

<style>
  article {
    gap: 12px;
    padding: 14px 16px 24px;
  }

  header {
    gap: 12px;
  }

  h2 {
    font-size: 19px;
  }

  .notes {
    margin-top: -6px;
    white-space: pre-wrap;
  }
</style>
