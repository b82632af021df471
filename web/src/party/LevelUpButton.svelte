<!-- @component The way to take a level that has been granted. -->
<script lang="ts">
  import { character } from "../api/characters";
  import type { Member } from "../api/story/story";
  import { getScreen } from "../fight/screen.svelte";
  import { characterLink } from "../route.svelte";
  import { attempt } from "../ui/notices.svelte";

  const { advance, primary }: { advance: NonNullable<Member["advance"]>; primary?: true } =
    $props();
  const { table, view } = getScreen();
  const done = async () => table.accept(await character(advance.character).join(view.id));
</script>

<div class="row">
  {#if advance.todo?.length === 0}
    <button class="button quiet" onclick={() => attempt(done)}>Done</button>
  {/if}
  <a class={["button", { primary }]} href={characterLink(advance.character)}>Pick what is new</a>
</div>
