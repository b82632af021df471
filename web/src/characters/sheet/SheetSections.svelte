<!-- @component A sheet's figures. Each opens to its sources and, with a `builder`, rolls. -->
<script lang="ts">
  import { Dices } from "@lucide/svelte";
  import type { Figure, SheetSection } from "../../api/characters";
  import EntryLink from "../../compendium/EntryLink.svelte";
  import OriginTag from "../../ui/OriginTag.svelte";
  import Popover from "../../ui/Popover.svelte";
  import type { Builder } from "../builder/builder.svelte";
  import FigureSources from "./FigureSources.svelte";

  interface Props {
    sections: SheetSection[];
    rules: string;
    builder?: Builder;
  }
  const { sections, rules, builder }: Props = $props();
  const rolls = ({ throws }: Figure) => Boolean(builder && throws.length);
</script>

{#snippet value(figure: Figure)}
  {const [main, aside] = $derived(figure.value.split(/ (?=\()/))}
  <span class={["value figure", { rolls: rolls(figure) }]}>
    {#if figure.overridden}<span class="tag" title="Set by the GM">GM</span>{/if}
    {main}
    {#if aside}<small>{aside}</small>{/if}
    {#if rolls(figure)}<Dices size={13} />{/if}
  </span>
{/snippet}

{#each sections as { title, look, figures } (title)}
  <section aria-label={title}>
    <h3 class="caption">{title}</h3>
    <ul
      class={[look, { many: figures.length > 4, crowd: figures.length > 6 }]}
      style:--count={figures.length}
      style:--half={Math.ceil(figures.length / 2)}
    >
      {#each figures as figure}
        {const { key, label, text, link, origin, sources } = $derived(figure)}
        <li data-figure={key} class={{ long: label.length + figure.value.length > 24 }}>
          {#if look === "cards"}
            <div class="row">
              <strong>
                {#if link}<EntryLink {rules} {link} text={label} />{:else}{label}{/if}
              </strong>
              {#if origin && origin !== "book"}<OriginTag {origin} />{/if}
              <span class="grow"></span>
              {#if sources.length || rolls(figure)}
                <Popover class="opener" aria-label="{label} {figure.value}" placement="bottom-end">
                  {#snippet button()}
                    {@render value(figure)}
                    {#if !figure.value && !rolls(figure)}<span class="caption">Why</span>{/if}
                  {/snippet}
                  <FigureSources {figure} {rules} {builder} />
                </Popover>
              {:else}
                {@render value(figure)}
              {/if}
            </div>
            {#if text}<p class="text muted">{text}</p>{/if}
          {:else}
            <Popover class="opener">
              {#snippet button()}
                <span class={["label", { marked: look === "rows" && text }]} title={text}>
                  {label}
                </span>
                {@render value(figure)}
              {/snippet}
              <FigureSources {figure} {rules} {builder} explained />
            </Popover>
          {/if}
        </li>
      {/each}
    </ul>
  </section>
{/each}

<style>
  h3 {
    margin-bottom: 5px;
  }

  ul {
    display: grid;
    font-size: 12px;

    :global(.opener) {
      border-radius: var(--radius);

      &:hover {
        background: var(--amber-wash);
      }
    }
  }

  .value {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    font-size: 13.5px;
    text-align: right;
  }

  .rolls {
    color: var(--amber);
  }

  .value .tag {
    border-color: var(--rare);
    color: var(--rare);
  }

  section {
    container-type: inline-size;
  }

  .tiles {
    grid-template-columns: repeat(var(--count), 1fr);
    gap: 4px;

    &.crowd {
      grid-template-columns: repeat(var(--half), 1fr);
    }

    @container (width < 460px) {
      &.many {
        grid-template-columns: repeat(var(--half), 1fr);
      }
    }

    :global(.opener) {
      display: grid;
      align-content: center;
      justify-items: center;
      width: 100%;
      height: 100%;
      padding: 5px 3px;
      background: var(--raised);
      white-space: nowrap;
    }

    .label {
      color: var(--muted);
      font-size: 10.5px;
    }

    .value {
      font-size: 18px;
      line-height: 1.25;

      small {
        font-size: 12px;
      }

      &:has(small) :global(svg) {
        display: none;
      }
    }
  }

  .rows {
    grid-template-columns: repeat(auto-fill, minmax(142px, 1fr));
    column-gap: 12px;
    margin-inline: -5px;

    .long {
      grid-column: span 2;
    }

    :global(.opener) {
      display: flex;
      align-items: center;
      justify-content: space-between;
      gap: 6px;
      width: 100%;
      min-height: calc(var(--control) - 8px);
      padding: 0 5px;
    }

    .label {
      color: var(--muted);
      line-height: 1.2;
    }

    .marked {
      color: var(--text);

      &::after {
        color: var(--info);
        content: " •";
      }
    }
  }

  .cards {
    gap: 4px;

    > li {
      min-width: 0;
      padding: 6px 9px;
      border-radius: var(--radius);
      background: var(--raised);
    }

    strong {
      font: 600 13px var(--display);
    }

    :global(.opener) {
      min-height: calc(var(--control) - 4px);
      margin: -5px -6px -5px 0;
      padding: 0 6px;
    }

    .text {
      white-space: pre-line;
    }
  }
</style>
