<!-- @component Why the last change is not saved, and what to do about it. -->
<script lang="ts">
  import { CloudOff } from "@lucide/svelte";
  import { attempt } from "../ui/notices.svelte";
  import { getEditing } from "./editing.svelte";

  const { onreopen }: { onreopen: () => void } = $props();
  const { saver } = getEditing();
</script>

<svelte:window onbeforeunload={(event) => saver.problem && event.preventDefault()} />

{#if saver.problem}
  <div class="row wrap" role="alert">
    <CloudOff color="var(--bad)" />
    <p class="grow">
      <strong>Not saved.</strong>
      {saver.problem}
      {#if saver.busy}Keep this tab open, and it will catch up.{/if}
    </p>
    {#if saver.conflict}
      <button class="button" onclick={onreopen}>Open that version</button>
      <button class="button" onclick={() => attempt(() => saver.overwrite())}>Keep this one</button>
    {:else if !saver.busy}
      <button class="button" onclick={() => saver.save()}>Try again</button>
    {/if}
  </div>
{/if}

<style>
  div {
    padding: 8px 16px;
    border-bottom: 1px solid var(--bad);
    background: color-mix(in srgb, var(--bad) 12%, var(--panel));
  }

  p {
    flex-basis: 240px;
  }
</style>
