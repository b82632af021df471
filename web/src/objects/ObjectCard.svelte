<!-- @component The object that was pressed: what it is, and the button that uses it. -->
<script lang="ts">
  import { Dices } from "@lucide/svelte";
  import type { ObjectView } from "../api/types";
  import Bars from "../creature/Bars.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import AnchoredCard from "../ui/AnchoredCard.svelte";
  import ObjectIcon from "./ObjectIcon.svelte";
  import ObjectTools from "./ObjectTools.svelte";
  import { STATES } from "./objects.svelte";

  const { id, thing, anchor }: { id: string; thing: ObjectView; anchor: Element } = $props();
  const screen = getScreen();
  const { objects } = screen;
  const user = $derived(screen.view.combatants[objects.user ?? ""]);
  const usable = $derived(!!thing.action && thing.state === "unused");
  const onclose = () => (objects.open = undefined);

  let refusal = $state<string | null>();
  $effect(() => {
    void screen.view.version;
    if (!(usable && user)) return;
    let current = true;
    screen.table.preview(objects.lineFor(id)).then((preview) => {
      if (current) refusal = preview?.reason;
    });
    return () => (current = false);
  });

  const how = $derived.by(() => {
    const deeds = [
      objects.isAWalkAway(id) && "walks up to it",
      thing.skill && `rolls ${thing.skill}`,
    ].filter(Boolean);
    return `${user?.name} ${deeds.join(", and ") || "needs no roll"}.`;
  });
</script>

<AnchoredCard label={thing.name} {anchor} {onclose}>
  <header class="row">
    <ObjectIcon {thing} size={34} />
    <h2 class="grow">{thing.name}</h2>
    {#if thing.hidden}<span class="tag">Hidden</span>{/if}
    {#if STATES[thing.state]}<span class="tag">{STATES[thing.state]}</span>{/if}
  </header>
  {#if thing.health}<Bars bars={[thing.health]} />{/if}
  {#if usable}
    <button
      class="button primary"
      disabled={!user || !!refusal || screen.table.busy}
      onclick={() => objects.use(id)}
    >
      {#if thing.skill}<Dices />{/if}
      {thing.action}
      {#if !screen.exploring}<small>{objects.offerFor(id)?.cost}</small>{/if}
    </button>
    <p class="muted">{user ? (refusal ?? how) : "You have nobody who can use it now."}</p>
  {/if}
  {#if screen.view.gm}<ObjectTools {id} {thing} {onclose} />{/if}
</AnchoredCard>

<style>
  h2 {
    font-size: 15px;
  }

  .primary {
    --control: 40px;
  }

  small {
    font-weight: 400;
  }
</style>
