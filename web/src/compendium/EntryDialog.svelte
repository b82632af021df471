<script lang="ts">
  import { BookOpen } from "@lucide/svelte";
  import { reasonFor } from "../api/client";
  import { compendium, forgetCompendiums } from "../api/prep/compendium";
  import { compendiumLink, route } from "../route.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Article from "./Article.svelte";
  import { openEntry } from "./open-entry.svelte";

  const onclose = () => (openEntry.at = undefined);

  async function find({ rules, link }: NonNullable<typeof openEntry.at>) {
    // Homebrew or an option may have changed, on another screen, since it was last fetched.
    forgetCompendiums();
    const { shelves } = await compendium(rules, route.under);
    const article = shelves.flatMap(({ articles }) => articles).find((each) => each.link === link);
    return { rules, link, article };
  }
</script>

<svelte:window onhashchange={onclose} />

{#if openEntry.at}
  {#await find(openEntry.at) then { rules, link, article }}
    <Dialog title={article?.name ?? "Not in the compendium"} {onclose}>
      {#if article}<Article {article} {rules} />{/if}
      <div>
        <a class="button quiet" href={compendiumLink(rules, link)} onclick={onclose}>
          <BookOpen /> Open the compendium
        </a>
      </div>
    </Dialog>
  {:catch error}
    <Dialog title="The compendium" {onclose}><p>{reasonFor(error)}</p></Dialog>
  {/await}
{/if}
