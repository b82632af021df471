<!-- @component A square picture of someone, or else the first letter of their name. -->
<script lang="ts">
  const { src, name, size }: { src?: string; name: string; size: number } = $props();
</script>

<span style:--size="{size}px" aria-hidden="true">
  {#if src}
    <img {src} alt="" />
  {:else}
    {[...name][0]}
  {/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    overflow: hidden;
    border-radius: calc(var(--size) / 8);
    background: linear-gradient(150deg, #1d3b5a, var(--raised));
    color: var(--info);
    font: 600 calc(var(--size) / 2.2) var(--display);
    text-transform: uppercase;
  }

  img {
    width: 100%;
  }
</style>
