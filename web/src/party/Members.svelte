<script lang="ts">
  import { Coins, X } from "@lucide/svelte";
  import { storyRoutes, partyAt } from "../api/story";
  import Bars from "../creature/Bars.svelte";
  import CreatureIcon from "../creature/CreatureIcon.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import GmOffer from "../gm/GmOffer.svelte";
  import { attempt } from "../ui/notices.svelte";
  import Section from "../ui/Section.svelte";
  import LevelUpButton from "./LevelUpButton.svelte";
  import RewardButtons from "./RewardButtons.svelte";
  import { called } from "../gm/dialogs.svelte";

  const screen = getScreen();
  const { gm } = $derived(screen.view);
  const party = $derived(partyAt(screen.table));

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
    {#each party as { id, creature, level, credits, belongings, advance } (id)}
      {const { name, supplies, weapons } = $derived(creature)}
      {const kit = $derived([
        ...weapons.map(({ name }) => name),
        ...supplies.map(({ label, now }) => `${label}: ${now}`),
      ])}
      <li class="stack" aria-label={name}>
        <div class="row">
          <CreatureIcon {creature} size={26} />
          <button class="name clip" onclick={() => screen.inspect(id)}>{name}</button>
          {#if level !== null}<span class="tag">Level {level}</span>{/if}
          <span class="purse row figure">
            <Coins size={14} color="var(--faint)" />
            {credits.toLocaleString("en")}<span class="unseen">credits</span>
          </span>
        </div>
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
        {#if advance && gm}
          <div class="advance"><LevelUpButton {advance} /></div>
        {:else if advance && !screen.exploring}
          <p>Has advanced. Pick what is new once the fight has ended.</p>
        {/if}
      </li>
    {:else}
      <li class="muted">Nobody is in the party. The GM adds characters from the GM tab.</li>
    {/each}
  </ul>
</Section>

<style>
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
