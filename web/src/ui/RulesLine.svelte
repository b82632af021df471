<!-- @component A line of rules, in which a name before a colon stands out. -->
<script lang="ts">
  const { line }: { line: string } = $props();
  const lead = $derived(/^[^.:]{1,32}:/.exec(line)?.[0] ?? "");
</script>

{#if lead}<b>{lead}</b>{/if}{line.slice(lead.length)}

<style>
  b {
    color: var(--lead, var(--text));
    font-weight: 550;
  }
</style>
