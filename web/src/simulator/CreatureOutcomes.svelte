<!-- @component What becomes of each creature, as bars with their figures. -->
<script lang="ts">
  import type { Report, SimulationView } from "../api/prep/forecasts";
  import { teamLook } from "../creature/teams";
  import { percent } from "../odds/chances";

  const { view, report }: { view: SimulationView; report: Report } = $props();
  const { creatures, dealt_by_nobody: unowned } = $derived(report);
  const teams = $derived(
    [...new Set([report.party, ...creatures.map(({ team }) => team)])].map((id) => ({
      name: view.teams.find((team) => team.id === id)?.name ?? id,
      members: creatures.filter(({ team }) => team === id),
      ...teamLook(view, id),
    })),
  );
  const breaks = $derived(creatures.some(({ fled, surrendered }) => fled || surrendered));
  const most = $derived(
    Math.max(1, unowned, ...creatures.flatMap(({ dealt, taken }) => [dealt, taken])),
  );
</script>

{#snippet bar(share: number, text: string, colour: string)}
  <td>
    <span class="figure">{text}</span>
    <span class="track"><span style:width="{share * 100}%" style:background={colour}></span></span>
  </td>
{/snippet}

<table aria-label="Each creature's fate" class={{ breaks }}>
  <thead class="caption">
    <tr>
      <td></td>
      <th>Goes down</th>
      <th>Dies</th>
      {#if breaks}<th>Flees</th><th>Gives up</th>{/if}
      <th>Damage dealt</th>
      <th>Damage taken</th>
    </tr>
  </thead>
  {#each teams as { name, members, shape, colour }}
    <tbody>
      <tr>
        <th class="team caption" colspan={breaks ? 7 : 5} scope="rowgroup" style:color={colour}>
          <svg viewBox="-20 -20 40 40" aria-hidden="true"><path d={shape} /></svg>
          {name}
        </th>
      </tr>
      {#each members as { id, name, down, dead, fled, surrendered, dealt, taken } (id)}
        <tr>
          <th scope="row">{name}</th>
          {@render bar(down, percent(down), "var(--rare)")}
          {@render bar(dead, percent(dead), "var(--bad)")}
          {#if breaks}
            {@render bar(fled, percent(fled), "var(--amber)")}
            {@render bar(surrendered, percent(surrendered), "var(--muted)")}
          {/if}
          {@render bar(dealt / most, dealt.toFixed(0), "var(--info)")}
          {@render bar(taken / most, taken.toFixed(0), "var(--armour)")}
        </tr>
      {/each}
    </tbody>
  {/each}
  {#if unowned}
    <tfoot>
      <tr>
        <th scope="row" colspan={breaks ? 5 : 3}>
          No creature <span class="muted">· a fall, or a fire that nobody lit</span>
        </th>
        {@render bar(unowned / most, unowned < 0.5 ? "<1" : unowned.toFixed(0), "var(--info)")}
        <td></td>
      </tr>
    </tfoot>
  {/if}
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 12px;
    table-layout: fixed;
    text-align: left;
  }

  thead {
    vertical-align: bottom;

    td {
      width: 27%;
    }

    th {
      font-weight: inherit;
      letter-spacing: 0.04em;
    }
  }

  th,
  td {
    padding: 0 0 0 12px;

    &:first-child {
      padding-left: 0;
    }
  }

  @media (width < 600px) {
    .breaks {
      font-size: 11px;

      thead {
        font-size: 8.5px;

        td {
          width: 20%;
        }
      }

      :is(th, td):not(:first-child) {
        padding-left: 5px;
      }
    }
  }

  .team {
    padding-block: 10px 4px;
    font-size: 12px;
  }

  svg {
    width: 13px;
    fill: currentColor;
    vertical-align: -2px;
  }

  [scope="row"] {
    height: 36px;
    font-weight: 400;
    line-height: 1.2;
  }

  tbody tr + tr,
  tfoot tr {
    border-top: 1px solid var(--line);
  }

  .track {
    display: flex;
    height: 6px;
    margin-bottom: 4px;
    background: var(--line);
    transform: skewX(-24deg);

    span {
      transition: width 300ms;
    }
  }
</style>
