<!-- @component Reminds the GM that this is a seat's screen, and leads back. -->
<script lang="ts">
  import { Eye } from "@lucide/svelte";
  import { campaignLink } from "../route.svelte";

  const { seat }: { seat: { name: string; campaign: string } } = $props();
</script>

<aside class="row" aria-label="Borrowed eyes">
  <Eye color="var(--rare)" />
  <span class="clip">As {seat.name} sees it</span>
  <a class="button" href={campaignLink(seat.campaign)}>Back to the GM’s view</a>
</aside>

<style>
  aside {
    position: fixed;
    inset: 62px 0 auto;
    z-index: 6;
    width: max-content;
    max-width: calc(100vw - 16px);
    margin: var(--above-page, 0) auto 0;
    padding: 4px 4px 4px 12px;
    border: 1px solid var(--rare);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);

    @media (width < 900px) {
      top: 104px;
    }
  }
</style>
