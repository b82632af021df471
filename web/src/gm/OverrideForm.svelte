<!-- @component A few named fields, and a button for each line that can be made from them. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { getScreen } from "../fight/screen.svelte";

  type Fields = Record<string, string | undefined>;

  interface Props {
    label: string;
    verbs: Record<string, (fields: Fields) => string>;
    children: Snippet;
  }
  const { label, verbs, children }: Props = $props();
  const screen = getScreen();

  async function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const form = event.currentTarget;
    const fields = Object.fromEntries(new FormData(form, event.submitter)) as Fields;
    const line = verbs[fields.verb ?? ""]?.(fields);
    if (line && (await screen.run(line))) form.reset();
  }
</script>

<form class="row wrap" aria-label={label} {onsubmit}>
  {@render children()}
  {#each Object.keys(verbs) as verb (verb)}
    <button class="button" name="verb" value={verb}>{verb}</button>
  {/each}
</form>

<style>
  form {
    gap: 5px;
  }

  button {
    width: 68px;
  }
</style>
