<!-- @component How the fight came out, and what the GM can do next. Play may go on under it. -->
<script lang="ts">
  import { X } from "@lucide/svelte";
  import LootButton from "../party/LootButton.svelte";
  import RewardButtons from "../party/RewardButtons.svelte";
  import GmOffer from "../gm/GmOffer.svelte";
  import { getScreen } from "./screen.svelte";
  import { verdictOn } from "./verdict";

  const { onclose }: { onclose: () => void } = $props();
  const screen = getScreen();
  const { fight, gm } = $derived(screen.view);
  // Afterwards, what concerns the whole party. The rest is in the GM's panel.
  const offers = $derived(
    gm?.offers.filter(({ group, takes }) =>
      fight.ended ? takes === "nothing" && group !== "start" : group === "end",
    ) ?? [],
  );

  const { Picture, title, colour } = $derived(verdictOn(fight));
</script>

<section class={["row wrap", { closes: fight.ended }]} aria-label="Outcome" style:--colour={colour}>
  <div class="words row">
    <Picture size={26} color={colour} />
    <div>
      <h2>{title}</h2>
      {#if fight.outcome !== `${title}.`}<p class="muted">{fight.outcome}</p>{/if}
    </div>
  </div>
  <div class="row wrap">
    <LootButton label="Loot" />
    {#each offers as offer}
      <GmOffer {offer} primary={!fight.ended} />
    {/each}
    {#if gm && fight.ended}<RewardButtons />{/if}
  </div>
  {#if fight.ended}
    <button
      class="close button quiet square"
      title="Put away"
      aria-label="Put away"
      onclick={onclose}
    >
      <X />
    </button>
  {/if}
</section>

<style>
  section {
    position: relative;
    padding: 8px 14px;
    border-bottom: 1px solid color-mix(in srgb, var(--colour) 40%, transparent);
    background: linear-gradient(
      90deg,
      color-mix(in srgb, var(--colour) 16%, transparent),
      var(--panel)
    );
  }

  .closes {
    padding-right: 52px;
  }

  .close {
    position: absolute;
    top: 10px;
    right: 8px;
  }

  .words {
    flex: 1 1 min(320px, 55%);
    gap: 12px;
  }

  h2 {
    color: var(--colour);
    font-size: 15px;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
</style>
