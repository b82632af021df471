<!-- @component The order of turns, to be changed by keyboard or by touch. -->
<script lang="ts">
  import { ArrowDown, ArrowUp } from "@lucide/svelte";
  import { tick } from "svelte";
  import CreatureIcon from "../creature/CreatureIcon.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { moved, orderLine } from "./order";

  const { onclose }: { onclose: () => void } = $props();
  const screen = getScreen();
  const { turns, combatants } = $derived(screen.view);
  let chosen = $state.raw<string[]>([]);
  // Someone may join or leave while this is open.
  const rows = $derived(
    [...new Set([...chosen, ...screen.view.order])].flatMap((id) =>
      turns.filter((turn) => turn.id === id),
    ),
  );
  const order = $derived(rows.map(({ id }) => id));
  const ways = [
    { word: "earlier", step: -1, Arrow: ArrowUp },
    { word: "later", step: 1, Arrow: ArrowDown },
  ];

  async function shift(from: number, to: number, button: HTMLElement) {
    if (!order[to]) return;
    chosen = moved(order, from, to);
    await tick();
    button.focus();
  }

  async function apply() {
    if (order.join() === screen.view.order.join() || (await screen.run(orderLine(order))))
      onclose();
  }
</script>

<Dialog title="Change the order" width={420} {onclose}>
  <p class="muted">Whoever is acting goes on, and nobody gains or loses a turn.</p>
  <ol>
    {#each rows as { id, label, members, current, done }, place (id)}
      {const creature = $derived(combatants[members[0] ?? ""])}
      <li class="row">
        {#if creature}<CreatureIcon {creature} size={24} />{/if}
        <span class="grow clip">{label}</span>
        {#if current || done}<span class="tag">{current ? "Acting" : "Has acted"}</span>{/if}
        {#each ways as { word, step, Arrow } (word)}
          <button
            class="button quiet square"
            aria-label="Move {label} {word}"
            aria-disabled={!order[place + step]}
            onclick={({ currentTarget }) => shift(place, place + step, currentTarget)}
          >
            <Arrow />
          </button>
        {/each}
      </li>
    {/each}
  </ol>
  <button class="button primary" onclick={apply}>Use this order</button>
</Dialog>

<style>
  li {
    padding: 3px 0;
    border-top: 1px solid var(--line);
  }

  [aria-disabled="true"] {
    opacity: 0.35;
  }
</style>
