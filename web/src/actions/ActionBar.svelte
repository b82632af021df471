<!-- @component Who is acting, what they have left, and what they can do with it. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import Advice from "../bots/Advice.svelte";
  import BotTurn from "../bots/BotTurn.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import Log from "../log/Log.svelte";
  import { narrow } from "../browser/narrow";
  import ActorHeader from "./ActorHeader.svelte";
  import PhoneAiming from "./PhoneAiming.svelte";
  import TurnBudget from "./TurnBudget.svelte";
  import Offers from "./Offers.svelte";
  import ActionPrompt from "./ActionPrompt.svelte";
  import PendingQuestion from "./PendingQuestion.svelte";

  const roomy = new MediaQuery("width >= 1250px");
  const blanksBesideBudget = $derived(roomy.current || narrow.current ? 3 : 2);

  const screen = getScreen();
  const { question, active, combatants, version } = $derived(screen.view);
  const { offers, offersLeftOut } = $derived(screen.table);
  const id = $derived(screen.actor ?? screen.mine[0] ?? "");
  const creature = $derived(combatants[id]);
  const { action } = $derived(screen.aim);
  // A phone has no room to float a forecast over the map, so it takes the place of the actions.
  const focused = $derived(narrow.current && action);
  // What the GM does costs the creature nothing.
  const showsBudget = $derived(
    !action || (!action.head.startsWith("gm:") && action.blanks.length <= blanksBesideBudget),
  );
  // Whatever may be done out of turn, a phone that is waiting has the log to read.
  const waiting = $derived(
    narrow.current &&
      creature &&
      (!offers[id]?.length || (active.length > 0 && !active.includes(id))),
  );
  const idle = $derived.by(() => {
    if (screen.view.elsewhere)
      return screen.role === "gm"
        ? "Nobody acts off the table. Your tools under GM work here."
        : "Your actions come back when the table does.";
    if (screen.role === "gm") return "Nobody here can act just now.";
    if (!creature)
      return "You play nobody yet. Build a character under Party, or ask the GM for one.";
    if (screen.exploring) return `${creature.name} can do nothing just now.`;
    return "Your actions appear here on your turn. Until then, choose anyone to see their sheet.";
  });
  let dock: HTMLElement;

  // A keyboard that was left on a target, or on a button that has gone, comes back to the actions.
  $effect(() => {
    void [version, screen.aim.action];
    queueMicrotask(() => {
      if (screen.input !== "keyboard" || screen.aim.action) return;
      if (document.activeElement?.matches("body, [data-creature], [data-squares]"))
        dock?.querySelector<HTMLElement>("[data-group] [aria-disabled=false]")?.focus();
    });
  });
</script>

<section
  class={{ described: !screen.view.map }}
  aria-label="Actions"
  aria-busy={offersLeftOut.includes(id)}
  data-actor={id}
  bind:this={dock}
>
  {#if creature && !focused}<ActorHeader {id} {creature} />{/if}
  {#if question}
    <!-- Faces that are half typed outlast whatever else happens at the table. -->
    {#key `${screen.table.sent} ${question.who} ${question.text}`}<PendingQuestion
        {question}
      />{/key}
  {:else}
    <div class={["strip", { aiming: action }]}>
      {#if creature && showsBudget}<TurnBudget {creature} brief={!!action} />{/if}
      {#if action}{#key action}<ActionPrompt {action} />{/key}{:else}<Advice {id} />{/if}
    </div>
    {#if focused}
      <PhoneAiming action={focused} />
    {:else if creature && screen.bots.hasTurn && !screen.bots.paused}
      <BotTurn {id} name={creature.name} />
    {:else if offersLeftOut.includes(id)}
      {#if !screen.table.live.connected}
        <p class="muted">These actions appear when the table can be reached again.</p>
      {/if}
    {:else if waiting}
      <div class="meanwhile">
        {#if offers[id]?.length}{#key id}<Offers offers={offers[id]} />{/key}{/if}
        <Log />
      </div>
    {:else if offers[id]?.length}
      {#key id}<Offers offers={offers[id]} />{/key}
    {:else}
      <p class="muted">{idle}</p>
    {/if}
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-area: dock;
    grid-template:
      "actor strip" var(--strip, 44px)
      "actor offers" 147px
      / auto minmax(0, 1fr);
    border-top: 1px solid var(--line-strong);
    background: var(--panel);

    @media (width < 900px) {
      grid-template:
        "actor" auto
        "strip" auto
        "offers" minmax(0, 1fr)
        / minmax(0, 1fr);
    }
  }

  /* A long prompt may lie over the edge of a map, but not over a card that is its target. */
  .described {
    --strip: minmax(44px, auto);
  }

  .strip {
    display: flex;
    grid-area: strip;
    min-height: 0;
    border-bottom: 1px solid var(--line);

    @media (width < 900px) {
      &.aiming {
        flex-direction: column;
      }
    }
  }

  .meanwhile {
    display: grid;
    grid-area: offers;
    grid-template: "offers" fit-content(60%) "log" minmax(0, 1fr) / minmax(0, 1fr);

    > :global(section) {
      grid-area: log;

      &:not(:first-child) {
        margin-top: 8px;
        border-top: 1px solid var(--line);
      }
    }
  }

  p {
    grid-area: offers;
    place-self: center;
    padding: 0 24px;
    text-align: center;
  }
</style>
