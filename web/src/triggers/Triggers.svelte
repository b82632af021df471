<!-- @component For the GM: each trigger read back as a sentence, to fire, disarm or arm by hand. -->
<script lang="ts">
  import { Zap } from "@lucide/svelte";
  import type { TriggerView } from "../api/types";
  import { getScreen } from "../fight/screen.svelte";
  import Section from "../ui/Section.svelte";
  import Switch from "../ui/Switch.svelte";

  const { triggers }: { triggers: TriggerView[] } = $props();
  const screen = getScreen();

  function fire({ id, name, needs_someone }: TriggerView) {
    const head = `gm: trigger ${id} fire`;
    if (!needs_someone) return screen.run(head);
    const targets = Object.keys(screen.view.combatants);
    screen.choose({ head, label: `Who sets off ${name}?`, takes: "creature", targets, blanks: [] });
  }
</script>

{#if triggers.length}
  <Section title="Triggers">
    {#each triggers as trigger (trigger.id)}
      {const { id, name, sentence, lines, armed } = $derived(trigger)}
      <article class={{ armed }} aria-label={name}>
        <div class="row">
          <strong class="grow clip">{name}</strong>
          <Switch
            label="Armed"
            on={armed}
            onchange={(on) => screen.run(`gm: trigger ${id} ${on ? "arm" : "disarm"}`)}
          />
          <button class="button" disabled={!armed} onclick={() => fire(trigger)}>
            <Zap /> Fire
          </button>
        </div>
        <details>
          <summary title="Show its lines">{sentence}</summary>
          {#each lines as line}<code>{line}</code>{/each}
        </details>
      </article>
    {/each}
  </Section>
{/if}

<style>
  article {
    padding-left: 10px;
    border-left: 2px solid var(--line-strong);
    color: var(--faint);
    overflow-wrap: anywhere;
  }

  .armed {
    border-color: var(--rare);
    color: var(--text);
  }

  details {
    margin-top: 2px;
    font-size: 12px;
  }

  code {
    display: block;
    margin-top: 4px;
    color: var(--muted);
    font-size: 11px;
  }
</style>
