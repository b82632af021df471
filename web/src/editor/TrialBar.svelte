<!-- @component Marks a campaign's page as a trial, and leads the GM back to the editor. -->
<script lang="ts">
  import { ArrowLeft, FlaskConical } from "@lucide/svelte";
  import { key } from "../api/key.svelte";
  import { endTrial } from "../api/prep/trials";
  import { encounterLink } from "../route.svelte";

  interface Props {
    id: string;
    /** Its id in the library. */
    of: string;
  }
  const { id, of }: Props = $props();

  function back() {
    // If the table does not hear of it, the trial goes by itself later.
    endTrial(id).catch(() => {});
    location.replace(encounterLink(of));
  }
</script>

<aside class="trial row" aria-label="Trial">
  <FlaskConical size={15} />
  <p class="grow clip"><strong>Trial.</strong> Nothing here is kept.</p>
  {#if !key.seat || key.viewingAs}
    <button class="button" onclick={back}><ArrowLeft /> Back to the editor</button>
  {/if}
</aside>

<style>
  :global(:root):has(.trial) {
    --above-page: calc(var(--control) + 10px);
  }

  aside {
    position: fixed;
    inset: 0 0 auto;
    z-index: 6;
    height: var(--above-page);
    padding: 0 10px 0 16px;
    border-bottom: 1px solid var(--rare);
    background: color-mix(in srgb, var(--rare) 18%, var(--panel));
    font-size: 13px;
  }
</style>
