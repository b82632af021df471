<!-- @component What can be done with a whole character. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import * as api from "../api/characters";
  import { key } from "../api/key.svelte";
  import { characterLink } from "../route.svelte";
  import FileMenu from "../ui/FileMenu.svelte";
  import { attempt, notices } from "../ui/notices.svelte";
  import { wayBack } from "./back";
  import { shelf } from "./shelf.svelte";

  interface Props {
    character: api.CharacterSummary;
    /** Waits for any edit that is on its way. */
    before?: () => Promise<unknown>;
    children?: Snippet;
  }
  const { character, before, children }: Props = $props();
  const routes = $derived(api.character(character.id));

  async function duplicate() {
    location.hash = characterLink((await routes.duplicate()).id);
  }

  async function remove() {
    const { id, name } = character;
    await shelf.put(id, true);
    location.hash = wayBack().href;
    notices.current = {
      text: `Deleted “${name}”.`,
      undo: () => attempt(() => shelf.put(id, false)),
    };
  }
</script>

<FileMenu
  name={character.name}
  file={routes.file}
  duplicate={key.seat ? undefined : duplicate}
  {remove}
  {before}
  {children}
/>
