<script lang="ts">
  import { ChevronDown } from "@lucide/svelte";
  import type { HTMLLiAttributes } from "svelte/elements";
  import type { Entry } from "../api/types";
  import LinkedText from "../compendium/LinkedText.svelte";
  import PostFrame from "../posts/PostFrame.svelte";
  import Icon from "../ui/Icon.svelte";
  import RollBreakdown from "./RollBreakdown.svelte";

  const ICONS: Partial<Record<Entry["kind"], string>> = {
    fight: "flag",
    round: "time",
    move: "move",
    attack: "shoot",
    check: "dice",
    roll: "dice",
    damage: "wound",
    heal: "heal",
    status: "alert",
    trigger: "trigger",
  };

  const { entry, ...attributes }: { entry: Entry } & HTMLLiAttributes = $props();
  const { kind, tone, text, cost, working, override, undone } = $derived(entry);
  let open = $state(false);
</script>

{#snippet sentence()}
  {#if kind !== "turn"}<span class="mark"><Icon word={ICONS[kind] ?? ""} size={14} /></span>{/if}
  <span class="grow">
    {#if override}<span class="tag gm">GM</span>{/if}
    {#if undone}<span class="tag">Undone</span>{/if}
    <span class="text"><LinkedText {text} /></span>
    {#if cost}<span class="cost figure">{cost}</span>{/if}
  </span>
{/snippet}

<li class={[kind, tone, { undone }]} {...attributes}>
  {#if kind === "narration"}
    <PostFrame voice="narrator" name="Narrator">
      {#snippet details()}{#if undone}<span class="tag">Undone</span>{/if}{/snippet}
      <p class="text" dir="auto">{text}</p>
    </PostFrame>
  {:else if working.length}
    <details bind:open>
      <summary class="line">
        {@render sentence()}
        <span class="opener"><ChevronDown size={14} /></span>
      </summary>
      {#if open}
        <div
          class="working"
          {@attach (node) => node.parentElement?.scrollIntoView({ block: "nearest" })}
        >
          <RollBreakdown steps={working} />
        </div>
      {/if}
    </details>
  {:else}
    <p class="line">{@render sentence()}</p>
  {/if}
</li>

<style>
  li {
    font-size: 12.5px;
    line-height: 18px;
  }

  .line {
    display: flex;
    align-items: start;
    gap: 8px;
    padding: 4px 10px 4px 12px;
    outline-offset: -2px;
  }

  summary:hover,
  details[open] {
    background: var(--raised);
  }

  .mark,
  .opener {
    display: flex;
    margin-top: 2px;
    color: var(--mark, var(--faint));
  }

  .opener {
    color: var(--amber);
    transition: rotate var(--quick);

    [open] & {
      rotate: 180deg;
    }
  }

  .working {
    padding: 2px 12px 10px 34px;
  }

  .cost {
    margin-left: 2px;
    color: var(--faint);
    font-size: 11px;
    white-space: nowrap;
  }

  .gm {
    border-color: var(--rare);
    color: var(--rare);
  }

  .hit,
  .damage {
    --mark: var(--bad);
  }

  .critical {
    --mark: var(--rare);
    box-shadow: inset 2px 0 var(--rare);
  }

  .graze {
    --mark: var(--armour);
  }

  .heal,
  .check.hit {
    --mark: var(--good);
  }

  .miss,
  .move {
    color: var(--muted);
  }

  .narration .text {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .trigger {
    --mark: var(--rare);
    color: var(--rare);
    overflow-wrap: anywhere;
  }

  .round,
  .fight {
    --mark: var(--info);
    color: var(--info);
    font-family: var(--display);
    font-weight: 600;
  }

  .round {
    margin-top: 8px;
    background: linear-gradient(90deg, #16304a, transparent);
  }

  .turn .line {
    align-items: center;
    padding-top: 8px;
    color: var(--faint);
    font: 600 11.5px var(--display);

    .grow {
      flex: 0 1 auto;
    }

    &::after {
      flex: 1;
      border-top: 1px solid var(--line);
      content: "";
    }
  }

  .undone .text {
    color: var(--faint);
    text-decoration: line-through;
  }
</style>
