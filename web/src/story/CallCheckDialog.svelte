<script lang="ts">
  import { untrack } from "svelte";
  import { storyRoutes } from "../api/story/story";
  import BlankField from "../actions/BlankField.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import { lineFor } from "../actions/command-lines";
  import { Draft } from "../browser/draft.svelte";
  import Switch from "../ui/Switch.svelte";
  import CreaturesDialog from "../gm/CreaturesDialog.svelte";
  import { called } from "../gm/dialogs.svelte";

  const { verb, onclose }: { verb: "check" | "save"; onclose: () => void } = $props();
  const screen = getScreen();
  const offer = untrack(() => screen.view.gm!.offers.find((offer) => called(offer) === verb)!);
  const values = $state(offer.blanks.map((blank) => blank.default));
  const about = new Draft(`${screen.view.id} check`);
  let secret = $state(false);

  async function run(who: string[]) {
    const terms = lineFor({ ...offer, head: "" }, values);
    await storyRoutes(screen.table).call({ verb, who, terms, about: about.text, secret });
    about.text = "";
    if (secret) screen.pane = "story";
  }
</script>

<CreaturesDialog
  title={offer.label}
  confirm={secret ? "Roll in secret" : "Ask them to roll"}
  among={offer.targets}
  {run}
  {onclose}
>
  <div class="row wrap">
    {#each offer.blanks as blank, i}<BlankField {blank} bind:value={values[i]!} />{/each}
  </div>
  <label class="stack">
    <span class="caption">What for</span>
    <input maxlength="80" placeholder="Something moves in the vents" bind:value={about.text} />
  </label>
  <Switch
    label="Roll it myself, and tell the players nothing"
    on={secret}
    onchange={(on) => (secret = on)}
  />
</CreaturesDialog>

<style>
  div {
    gap: 8px 16px;
  }
</style>
