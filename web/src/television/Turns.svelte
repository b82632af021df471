<!-- @component The order of turns, from the one that is being taken, so that it never scrolls. -->
<script lang="ts">
  import CreatureIcon from "../creature/CreatureIcon.svelte";
  import { shortNames } from "../creature/names";
  import { getScreen } from "../fight/screen.svelte";

  const screen = getScreen();
  const { turns, round, combatants } = $derived(screen.view);
  const names = $derived(shortNames(combatants));
  const coming = $derived.by(() => {
    const now = turns.findIndex(({ current }) => current);
    const inOrder = now < 0 ? turns : [...turns.slice(now), ...turns.slice(0, now)];
    return inOrder.filter(
      ({ current, members }) => current || members.some((id) => !combatants[id]?.down),
    );
  });
</script>

<div class="row">
  <p><span>Round</span> <b class="figure">{round}</b></p>
  <ol class="row grow" aria-label="Turn order">
    {#each coming as { id: place, label, members, current, done } (place)}
      <li class={["row", { done }]} aria-current={current}>
        {#each members as id (id)}
          {#if combatants[id]}<CreatureIcon creature={combatants[id]} size={38} />{/if}
        {/each}
        <span class="figure">{members[0] === place ? names[place] : label}</span>
      </li>
    {/each}
  </ol>
</div>

<style>
  div {
    gap: 14px;
  }

  p {
    display: grid;
    justify-items: center;
    line-height: 1;

    span {
      color: var(--muted);
      font: 600 11px var(--display);
      letter-spacing: 0.14em;
      text-transform: uppercase;
    }
  }

  b {
    font-size: 28px;
  }

  ol {
    gap: 2px;
    overflow: clip;
    mask: linear-gradient(90deg, #000 calc(100% - 70px), #0000);
  }

  li {
    flex: none;
    gap: 2px;
    padding: 2px 10px 2px 4px;
    border-radius: 99px;
    font-size: 15px;

    &[aria-current="true"] {
      padding-right: 16px;
      background: #ffffff1f;
      box-shadow: inset 0 0 0 1.5px var(--text);
      font-size: 18px;
    }

    span {
      margin-left: 2px;
    }
  }

  .done {
    color: var(--muted);

    :global(svg) {
      opacity: 0.55;
    }
  }
</style>
