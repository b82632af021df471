<!-- @component Tells the GM who is fleeing, and takes them off the map or rallies them. -->
<script lang="ts">
  import { LogOut } from "@lucide/svelte";
  import { getScreen } from "../fight/screen.svelte";

  const screen = getScreen();
  const { gm, combatants } = $derived(screen.view);
  const ids = $derived(gm?.fleeing ?? []);
  const names = $derived(ids.map((id) => combatants[id]?.name ?? id));
  const who = $derived(
    names.length > 2 ? `${names[0]} and ${names.length - 1} others` : names.join(" and "),
  );
</script>

{#if ids.length}
  <section class="row wrap" aria-label="Fleeing">
    <LogOut size={18} color="var(--amber)" />
    <p class="grow" role="status" title={names.join(", ")}>
      {who}
      {ids.length > 1 ? "are" : "is"} fleeing
    </p>
    <div class="row">
      <button class="button quiet" onclick={() => screen.run(`gm: engage ${ids.join()}`)}>
        Rally
      </button>
      <button class="button" onclick={() => screen.run(`gm: get-away ${ids.join()}`)}>
        Let {ids.length > 1 ? "them" : "it"} get away
      </button>
    </div>
  </section>
{/if}

<style>
  section {
    justify-content: flex-end;
    padding: 6px 8px 6px 12px;
    border-bottom: 1px solid var(--line-strong);
    background: linear-gradient(90deg, var(--amber-wash), transparent), var(--panel);
  }

  p {
    flex-basis: 110px;
    font: 600 13px var(--display);
    overflow-wrap: anywhere;
  }
</style>
