<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import MessagePage from "../ui/MessagePage.svelte";
  import { backLink } from "./back-link";
  import { Builder, setBuilder } from "./builder/builder.svelte";
  import { setForm } from "./builder/form";
  import Printout from "./sheet/Printout.svelte";
  import CharacterBuilder from "./builder/CharacterBuilder.svelte";

  const { id }: { id: string } = $props();
  const builder = setBuilder(new Builder(untrack(() => id)));
  setForm(builder);
  onDestroy(() => builder.close());
</script>

<svelte:head><title>{builder.loaded?.name ?? "Character"} · Omnitable</title></svelte:head>

{#if builder.loaded}
  <CharacterBuilder />
  <Printout view={builder.view} />
{:else if builder.failure}
  <MessagePage title="This character cannot be opened">
    <p class="muted">{builder.failure}</p>
    <a class="button" href={backLink().href}>{backLink().label}</a>
  </MessagePage>
{/if}
