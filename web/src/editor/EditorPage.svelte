<!-- @component Fetches the editor's code only when it is wanted, so players never load it. -->
<script lang="ts">
  import MessagePage from "../ui/MessagePage.svelte";

  const { id }: { id: string } = $props();
</script>

{#await import("./EditorLoader.svelte") then { default: EditorLoader }}
  <EditorLoader {id} />
{:catch}
  <MessagePage title="The editor did not load">
    <p class="muted">Check that Omnitable is running, then load this page again.</p>
  </MessagePage>
{/await}
