<script lang="ts">
  import { X } from "@lucide/svelte";

  const { label, onclick }: { label: string; onclick: () => void } = $props();
</script>

<button
  type="button"
  class="button quiet square"
  aria-label="Remove {label}"
  title="Remove"
  {onclick}
>
  <X size={14} />
</button>
