<script lang="ts">
  import { Coins, X } from "@lucide/svelte";
  import { elsewhereAt, partyAt, type PartyMember } from "../api/party";
  import { storyRoutes } from "../api/story/story";
  import Bars from "../creature/Bars.svelte";
  import CreatureIcon from "../creature/CreatureIcon.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import GmOffer from "../gm/GmOffer.svelte";
  import { attempt } from "../ui/notices.svelte";
  import Section from "../ui/Section.svelte";
  import AwaySheet from "./AwaySheet.svelte";
  import MemberButtons from "./MemberButtons.svelte";
  import LevelUpButton from "./LevelUpButton.svelte";
  import RewardButtons from "./RewardButtons.svelte";
  import { called } from "../gm/dialogs.svelte";

  const screen = getScreen();
  const { gm } = $derived(screen.view);
  const party = $derived(partyAt(screen.table));
  const elsewhere = $derived(elsewhereAt(screen.table));

  let reading = $state<string>();
  const away = $derived(party.find(({ id }) => id === reading));

  function open({ id, shown }: PartyMember) {
    if (shown) screen.inspect(id);
    else reading = id;
  }

  const take = (id: string, thing: string) =>
    attempt(() => storyRoutes(screen.table).give({ who: [id], taken: [thing] }));
</script>

{#if gm}
  <Section title="For the players">
    <div class="row wrap">
      {#each gm.offers.filter(called) as offer}<GmOffer {offer} />{/each}
      <RewardButtons />
    </div>
    {#if !screen.exploring}<p class="muted">End the fight to let the party rest.</p>{/if}
  </Section>
{/if}

<Section title="The party">
  <ul class="stack">
    {#each party as member (member.id)}
      {const { id, creature, level, credits, belongings, advance, where, scene } = $derived(member)}
      {const { name, supplies, weapons } = $derived(creature)}
      {const kit = $derived([
        ...weapons.map(({ name }) => name),
        ...supplies.map(({ label, now }) => `${label}: ${now}`),
      ])}
      <li class="stack" aria-label={name}>
        <div class="row">
          <CreatureIcon {creature} size={26} />
          <button class="name clip" onclick={() => open(member)}>{name}</button>
          {#if level !== null}<span class="tag">Level {level}</span>{/if}
          <span class="purse row figure">
            <Coins size={14} color="var(--faint)" />
            {credits.toLocaleString("en")}<span class="unseen">credits</span>
          </span>
        </div>
        {#if member.dead || where !== "here"}
          <p class="where">
            {#if member.dead}Dead{:else if where === "bench"}Sitting out{:else if scene}In {scene}{:else}Elsewhere{/if}
          </p>
        {/if}
        <div class="wounds"><Bars bars={creature.bars} /></div>
        <p class="kit muted">
          {#each kit as thing}<span>{thing}</span>{/each}
        </p>
        {#if belongings.length}
          <p class="things row wrap">
            {#each belongings as thing}
              <span class="row">
                {thing}
                {#if gm}
                  <button aria-label="Take away {thing}" onclick={() => take(id, thing)}>
                    <X size={12} />
                  </button>
                {/if}
              </span>
            {/each}
          </p>
        {/if}
        <MemberButtons {member} />
        {#if advance && gm}
          <div class="advance"><LevelUpButton {advance} /></div>
        {:else if advance && !screen.exploring}
          <p>Has advanced. Pick what is new once the fight has ended.</p>
        {/if}
      </li>
    {:else}
      <li class="muted">Nobody is in the party yet. Each player builds or picks a character.</li>
    {/each}
  </ul>
  {#if elsewhere.length}<p class="muted">Elsewhere: {elsewhere.join(", ")}</p>{/if}
</Section>

{#if away}
  <AwaySheet id={away.id} creature={away.creature} onclose={() => (reading = undefined)} />
{/if}

<style>
  .where {
    color: var(--info);
  }

  ul {
    gap: 12px;
  }

  li {
    gap: 1px;

    > p,
    .wounds,
    .advance {
      padding-left: 34px;
    }
  }

  .kit {
    display: flex;
    flex-wrap: wrap;

    span:not(:last-child)::after {
      margin-inline: 0.4em;
      content: "·";
    }
  }

  .advance,
  .things {
    margin-top: 4px;
  }

  .things {
    gap: 4px;

    span {
      gap: 0;
      padding: 0 6px;
      border: 1px solid var(--line-strong);
      border-radius: 3px;
    }

    button {
      display: flex;
      margin-right: -6px;
      padding: 6px;
      color: var(--amber);
    }
  }

  p {
    font-size: 12px;
  }

  .name {
    min-height: 26px;
    font: 600 14px var(--display);

    &:hover {
      color: var(--amber);
    }
  }

  .purse {
    position: relative;
    flex: none;
    gap: 4px;
    margin-left: auto;
  }
</style>
