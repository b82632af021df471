<!-- @component The odds of what is being aimed, as part of its forecast. -->
<script lang="ts">
  import { getScreen } from "../fight/screen.svelte";
  import { percent } from "./chances";
  import OddsFigures from "./OddsFigures.svelte";
  import MarginOfError from "./MarginOfError.svelte";

  const screen = getScreen();
  const { aimed, expected } = $derived(screen.odds);
  const { pointed, preview } = $derived(screen.aim);
  const targets = $derived(aimed?.targets ?? []);
  const single = $derived(targets.length === 1 && targets[0]!.id === pointed?.target);
  const awaited = $derived(
    expected && !aimed && !!(preview?.working.length || preview?.area.length),
  );
  const team = (id?: string) => screen.view.combatants[id ?? ""]?.team;
</script>

{#if targets.length || awaited}
  <div role="group" aria-label="Odds" aria-live="polite" aria-busy={awaited}>
    <!-- Room is kept for one target's figures, so that nothing jumps when they come. -->
    {#if single || (awaited && !preview?.area.length)}
      <OddsFigures odds={targets[0]} />
    {:else if targets.length}
      <table>
        <thead>
          <tr class="caption"><td></td><th>Hit</th><th>Damage</th><th>Drop</th></tr>
        </thead>
        <tbody>
          {#each targets as { id, name, hit, mean, down } (id)}
            <tr>
              <th scope="row">
                {name}
                {#if team(id) === team(screen.actor)}<span class="tag">Friend</span>{/if}
              </th>
              <td class="figure">{hit === null ? "—" : percent(hit)}</td>
              <td class="figure">{mean.toFixed(1)}</td>
              <td class="figure">{percent(down)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    <p class="row">
      <span class="grow">
        {#if aimed}<MarginOfError odds={aimed} />{:else}Counting…{/if}
      </span>
      {#if screen.input !== "touch"}<span>Press O for more</span>{/if}
    </p>
  </div>
{/if}

<style>
  div {
    padding-top: 5px;

    &:not(:first-child) {
      border-top: 1px solid var(--line);
    }
  }

  p {
    margin-top: 2px;
    color: var(--faint);
    font-size: 11px;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    text-align: right;
  }

  thead th {
    padding-left: 8px;
    font-weight: inherit;
    letter-spacing: 0.03em;
  }

  tbody th {
    font-weight: 400;
    line-height: 1.25;
    text-align: left;
  }

  tbody .tag {
    border-color: var(--bad);
    color: var(--bad);
    line-height: 12px;
  }
</style>
