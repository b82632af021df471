<!-- @component Who a character is, for the inside of a row. -->
<script lang="ts">
  import type { CharacterSummary } from "../api/characters";
  import Avatar from "../ui/Avatar.svelte";

  interface Props {
    character: CharacterSummary;
    size?: number;
    withGame?: boolean;
  }
  const { character, size = 40, withGame = false }: Props = $props();
  const { name, tagline, game, todo, problems } = $derived(character);
</script>

<Avatar src={character.portrait} name={character.name} {size} />
<span class="words grow">
  <strong class="clip">{name}</strong>
  {#if tagline}<span class="clip muted">{tagline}</span>{/if}
  <span class="row">
    {#if withGame}<span class="caption">{game}</span>{/if}
    {#if problems.length}
      <span class="bad">Breaks a rule</span>
    {:else if todo.length}
      <span class="left">{todo.length} to choose</span>
    {/if}
  </span>
</span>

<style>
  .words {
    display: grid;
    font-size: 12px;
  }

  strong {
    font: 600 15px var(--display);
  }

  .bad {
    color: var(--bad);
  }

  .left {
    color: var(--info);
  }
</style>
