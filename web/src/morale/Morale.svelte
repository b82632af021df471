<!-- @component For the GM: the breaking points that have yet to be reached. -->
<script lang="ts">
  import { HeartCrack, Pencil, X } from "@lucide/svelte";
  import type { GmView } from "../api/types";
  import { sides } from "../creature/teams";
  import { getScreen } from "../fight/screen.svelte";
  import Section from "../ui/Section.svelte";
  import MoraleDialog from "./MoraleDialog.svelte";
  import { lineFor } from "./points";

  const { gm }: { gm: GmView } = $props();
  const screen = getScreen();
  let editing = $state<{ first?: GmView["breaking_points"][number] }>();
</script>

{#if screen.view.scene && sides(gm).length}
  <Section title="Morale">
    {#each gm.breaking_points as point (`${point.of_team} ${point.who}`)}
      <div class="row">
        <p class="grow">
          <strong>{point.name}</strong>
          <span class="muted">{point.words}</span>
        </p>
        <button
          class="button quiet square"
          aria-label="Change the breaking point of {point.name}"
          onclick={() => (editing = { first: point })}
        >
          <Pencil />
        </button>
        <button
          class="button quiet square"
          aria-label="Remove the breaking point of {point.name}"
          onclick={({ detail }) => detail < 2 && screen.run(lineFor(point.who, point.of_team))}
        >
          <X />
        </button>
      </div>
    {/each}
    <div class="row">
      <button class="button" onclick={() => (editing = {})}>
        <HeartCrack /> Set a breaking point
      </button>
    </div>
  </Section>
{/if}

{#if editing}<MoraleDialog {gm} first={editing.first} onclose={() => (editing = undefined)} />{/if}

<style>
  p {
    display: grid;
    overflow-wrap: anywhere;
  }

  span {
    font-size: 12px;
  }
</style>
