<!-- @component The sheet on paper. It takes the page's place when that is printed. -->
<script lang="ts">
  import type { CharacterView } from "../../api/characters";

  const { view }: { view: CharacterView } = $props();
  const figures = $derived(view.sections.flatMap(({ figures }) => figures));
  const remarks = $derived([
    { title: "Not allowed", all: view.problems },
    { title: "Still to choose", all: view.todo },
    { title: "Take care", all: view.warnings },
  ]);
  const key = $derived([
    figures.some(({ overridden }) => overridden) && "* Set by the GM.",
    figures.some(({ origin }) => origin === "house") && "† Omnitable's own, not the rulebook's.",
  ]);
</script>

<article data-printout>
  <header>
    {#if view.portrait}<img src={view.portrait} alt="" />{/if}
    <div class="grow">
      <h1>{view.name}</h1>
      <p>{view.tagline}</p>
    </div>
    <p class="aside"><strong>{view.game}</strong><br />{key.filter(Boolean).join(" ")}</p>
  </header>

  {#each view.sections as { title, look, figures } (title)}
    <section class={look}>
      <h2>{title}</h2>
      <ul>
        {#each figures as { label, value, text, origin, overridden, throws }}
          <li>
            <span class="label">{label}{origin === "house" ? "†" : ""}</span>
            {#if text && look === "rows"}<small>{text}</small>{/if}
            <b>{value}{overridden ? "*" : ""}</b>
            {#if text && look === "cards"}<p>{text}</p>{/if}
            {#if look === "rows" && /^\d+$/.test(value)}
              <!-- A bare score does not say what is rolled with it. -->
              <small class="throws">
                {throws.map((t) => `${t.label} ${t.notation}`).join(" · ")}
              </small>
            {/if}
          </li>
        {/each}
      </ul>
      {#if look === "tiles"}
        <p class="footnotes">
          {#each figures.filter(({ text }) => text) as { label, text }}
            <span><strong>{label}:</strong> {text}</span>
          {/each}
        </p>
      {/if}
    </section>
  {/each}

  {#each remarks.filter(({ all }) => all.length) as { title, all } (title)}
    <section>
      <h2>{title}</h2>
      {#each all as { text }}<p>{text}</p>{/each}
    </section>
  {/each}

  {#if view.notes}
    <section>
      <h2>Notes</h2>
      <p>{view.notes}</p>
    </section>
  {/if}
</article>

<style>
  article {
    display: none;
    color: #000;
    font-size: 8.3pt;
    line-height: 1.3;
  }

  @page {
    margin: 13mm;

    @bottom-right {
      content: counter(page) " / " counter(pages);
      font: 7pt sans-serif;
    }
  }

  @media print {
    article {
      display: block;
    }

    :global(:root:has([data-printout]), body:has([data-printout])) {
      background: #fff;
      color-scheme: light;
    }

    :global(body:has([data-printout]) :is(dialog, [popover])) {
      display: none !important;
    }
  }

  header {
    display: flex;
    align-items: end;
    gap: 4mm;
    font-size: 10.5pt;
  }

  img {
    width: 24mm;
    border-radius: 2mm;
  }

  h1 {
    font-size: 22pt;
  }

  .aside {
    font-size: 7.5pt;
    text-align: right;
  }

  h2 {
    margin: 3.5mm 0 1.6mm;
    border-bottom: 1pt solid;
    font-size: 9pt;
    letter-spacing: 0.1em;
    text-transform: uppercase;
    break-after: avoid;
  }

  p {
    white-space: pre-line;
  }

  li,
  .tiles,
  .rows {
    break-inside: avoid;
  }

  .tiles {
    ul {
      display: flex;
      flex-wrap: wrap;
      gap: 1.5mm;
    }

    li {
      display: grid;
      flex: 1 1 18mm;
      align-content: start;
      padding: 1.2mm;
      border: 0.6pt solid;
      border-radius: 1.5mm;
      text-align: center;
    }

    b {
      font: 700 15pt var(--display);
    }

    .footnotes {
      margin-top: 1mm;
      font-size: 7pt;
      white-space: normal;

      span {
        margin-right: 2mm;
      }
    }
  }

  .rows {
    ul {
      columns: 4;
      column-gap: 5mm;
    }

    li {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      gap: 0 1.2mm;
      padding: 0.5mm 0;
      border-bottom: 0.4pt solid #bbb;
    }

    small {
      font-size: 6.5pt;
      font-style: italic;
    }

    .throws {
      width: 100%;
    }

    b {
      margin-left: auto;
    }
  }

  .cards {
    ul {
      columns: 2;
      column-gap: 6mm;
    }

    li {
      padding-bottom: 1.6mm;
    }

    .label {
      font-weight: 700;
    }

    b {
      float: right;
      margin-left: 2mm;
    }
  }
</style>
