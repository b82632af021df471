<!-- @component For the GM: telling the scene what happens, and showing its file's handouts. -->
<script lang="ts">
  import { MonitorUp, Quote } from "@lucide/svelte";
  import type { GmView } from "../api/types";
  import { Draft } from "../browser/draft.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import Section from "../ui/Section.svelte";

  const { handouts }: { handouts: GmView["handouts"] } = $props();
  const screen = getScreen();
  const draft = new Draft(`narration ${screen.view.id}`);
  let sending = $state(false);

  async function narrate(event: SubmitEvent) {
    event.preventDefault();
    const { text } = draft;
    sending = true;
    const told = await screen.run(`gm: narrate ${JSON.stringify(text)}`, "Narrate");
    if (told && draft.text === text) draft.text = "";
    sending = false;
  }
</script>

<Section title="Tell the players">
  <form class="row" onsubmit={narrate}>
    <input
      class="grow"
      aria-label="Narration"
      placeholder="The lights go out…"
      maxlength="1500"
      bind:value={draft.text}
    />
    <button class="button" disabled={sending || !draft.text.trim()}><Quote /> Narrate</button>
  </form>
  {#each handouts as { value, label } (value)}
    <div class="row">
      <span class="grow clip">{label}</span>
      <button
        class="button"
        aria-label="Show {label}"
        onclick={() => screen.run(`gm: show ${value}`)}
      >
        <MonitorUp /> Show
      </button>
    </div>
  {/each}
</Section>

<style>
  input {
    min-width: 0;
  }
</style>
