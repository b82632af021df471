<script lang="ts">
  import type { StatusView } from "../api/types";
  import Icon from "../ui/Icon.svelte";

  const { status }: { status: StatusView } = $props();
</script>

<span
  class={{ harmful: status.harmful }}
  title={[status.help, status.ends].filter(Boolean).join("\n")}
>
  <Icon word={status.icon} size={12} />
  {status.label}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    max-width: 100%;
    align-items: center;
    gap: 4px;
    padding: 1px 7px 1px 5px;
    border-radius: 10px;
    background: color-mix(in srgb, currentColor 15%, transparent);
    color: var(--info);
    font-size: 11px;
    font-weight: 500;
    overflow-wrap: anywhere;

    :global(svg) {
      flex: none;
    }
  }

  .harmful {
    border-radius: 2px;
    color: var(--bad);
  }
</style>
