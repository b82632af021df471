<script lang="ts">
  import { untrack } from "svelte";
  import { downtime } from "../api/downtime";
  import BlankField from "../dock/BlankField.svelte";
  import { getDesk } from "../fight/desk.svelte";
  import { lineFor } from "../fight/lines";
  import { Draft } from "../ui/draft.svelte";
  import Switch from "../ui/Switch.svelte";
  import Errand from "./Errand.svelte";
  import { called } from "./tools.svelte";

  const { verb, onclose }: { verb: "check" | "save"; onclose: () => void } = $props();
  const desk = getDesk();
  const offer = untrack(() => desk.view.gm!.offers.find((offer) => called(offer) === verb)!);
  const values = $state(offer.blanks.map((blank) => blank.default));
  const about = new Draft(`${desk.view.id} check`);
  let secret = $state(false);

  async function run(who: string[]) {
    const terms = lineFor({ ...offer, head: "" }, values);
    await downtime(desk.table).call({ verb, who, terms, about: about.text, secret });
    about.text = "";
    if (secret) desk.pane = "chat";
  }
</script>

<Errand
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
</Errand>

<style>
  div {
    gap: 8px 16px;
  }
</style>
