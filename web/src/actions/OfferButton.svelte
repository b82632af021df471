<script lang="ts">
  import { Lock } from "@lucide/svelte";
  import type { OfferView } from "../api/types";
  import { getScreen } from "../fight/screen.svelte";
  import Icon from "../ui/Icon.svelte";
  import OriginTag from "../ui/OriginTag.svelte";
  import Tooltip from "../ui/Tooltip.svelte";

  const { offer, primary }: { offer: OfferView; primary: boolean } = $props();
  const screen = getScreen();
  const size = $derived(primary ? 20 : 16);
  let anchor = $state<Element>();

  function onclick({ currentTarget }: { currentTarget: Element }) {
    // It is closed with its blanks as they stand, and another range, say, might open it.
    const hopeless = offer.closed && (offer.takes === "square" || !offer.blanks.length);
    anchor = offer.closed ? currentTarget : undefined;
    if (!hopeless) screen.choose(offer);
  }
</script>

<button
  class={{ primary }}
  aria-disabled={!!offer.closed}
  aria-pressed={screen.aim.action === offer}
  data-takes={offer.takes}
  data-repeats="touch"
  {onclick}
  onpointerenter={(event) => event.pointerType !== "touch" && (anchor = event.currentTarget)}
  onfocus={(event) => screen.input === "keyboard" && (anchor = event.currentTarget)}
  onpointerleave={(event) => event.pointerType !== "touch" && (anchor = undefined)}
  onblur={() => (anchor = undefined)}
>
  <!-- The lock takes the icon's place, so that no button moves as others close. -->
  {#if offer.closed}<Lock {size} />{:else}<Icon word={offer.icon} {size} />{/if}
  <span class="words">
    <strong class="clip">{offer.label}</strong>
    {#if offer.cost}<small class="clip">{offer.cost}</small>{/if}
  </span>
  {#if offer.closed}<span class="unseen">{offer.closed}</span>{/if}
</button>

<!-- Safari gives a tapped button no focus to lose. -->
<svelte:window
  onpointerdown={({ pointerType }) => pointerType === "touch" && (anchor = undefined)}
/>

{#if anchor}
  <Tooltip {anchor}>
    <div class="stack">
      <p class="row figure">
        <span class="grow">{offer.label}</span>
        <span class="cost">{offer.cost}</span>
        <OriginTag origin={offer.origin} />
      </p>
      {#if offer.help}<p class="muted">{offer.help}</p>{/if}
      {#if offer.closed}<p class="closed row"><Lock size={13} /> {offer.closed}</p>{/if}
    </div>
  </Tooltip>
{/if}

<style>
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
    padding: 0 8px 0 7px;
    border: 1px solid var(--amber-line);
    border-radius: var(--radius);
    background: var(--amber-wash);
    color: var(--amber);
    transition: background var(--quick);

    &:hover {
      border-color: var(--amber);
      background: var(--amber-glow);
    }

    &[aria-disabled="true"] {
      border-color: var(--line);
      background: none;
      color: var(--faint);
      cursor: help;
    }

    &[aria-pressed="true"] {
      border-color: var(--amber);

      &[aria-disabled="false"] {
        background: var(--amber);
        color: var(--on-amber);
      }
    }

    &:is([aria-disabled="true"], [aria-pressed="true"]) small {
      color: inherit;
    }
  }

  .primary {
    flex: 1;
    justify-content: center;
    text-align: center;

    @media (width >= 900px) {
      flex-direction: column;
      width: 84px;
      padding: 0 4px;
    }

    strong {
      font-size: 13px;
      white-space: normal;
    }
  }

  .words {
    display: grid;
    max-width: 220px;
  }

  strong {
    font: 600 12.5px/14px var(--display);
  }

  small {
    color: var(--muted);
    font-size: 10.5px;
    line-height: 13px;
  }

  .stack {
    gap: 4px;
  }

  .cost {
    color: var(--info);
  }

  .closed {
    color: var(--bad);
  }
</style>
