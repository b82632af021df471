<!-- @component With no map, a card for each object. -->
<script lang="ts">
  import Bars from "../creature/Bars.svelte";
  import { narrow } from "../browser/narrow";
  import { getScreen } from "../fight/screen.svelte";
  import ObjectIcon from "./ObjectIcon.svelte";
  import { STATES } from "./objects.svelte";
  import { pressableObject } from "./pressable";

  const screen = getScreen();
</script>

{#each Object.entries(screen.view.objects) as [id, thing] (id)}
  <button class={thing.state} {...pressableObject(screen, id)}>
    <span class="row">
      <ObjectIcon {thing} size={narrow.current ? 24 : 34} />
      <strong class="grow">{thing.name}</strong>
      {#if thing.hidden}<span class="tag">Hidden</span>{/if}
      <span class="word">{STATES[thing.state] || thing.action}</span>
    </span>
    {#if thing.health}<Bars bars={[thing.health]} />{/if}
  </button>
{/each}

<style>
  button {
    display: grid;
    align-content: center;
    gap: 2px;
    min-height: 54px;
    padding: 7px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    scroll-margin: 12px;

    @media (width < 900px) {
      min-height: 40px;
      padding: 4px 7px;
    }

    &:hover {
      background: var(--raised);
    }

    &:not(.unused) {
      background: var(--void);
      color: var(--muted);
    }

    &[data-target="legal"],
    &[data-marked] {
      border-color: var(--amber);
      box-shadow: 0 0 12px var(--amber-glow);
    }

    &[data-tapped] {
      outline: 2px solid var(--text);
      outline-offset: 1px;
    }

    &[data-target="barred"] {
      opacity: 0.55;
    }
  }

  strong {
    font: 600 14px/1.2 var(--display);

    @media (width < 900px) {
      font-size: 12px;
    }
  }

  .word {
    font-size: 12px;

    .unused & {
      color: var(--amber);
    }
  }
</style>
