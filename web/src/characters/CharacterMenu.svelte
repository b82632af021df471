<!-- @component What can be done with a whole character. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import * as api from "../api/characters";
  import { key } from "../api/key.svelte";
  import { characterLink } from "../route.svelte";
  import FileMenu from "../ui/FileMenu.svelte";
  import { attempt, notices } from "../ui/notices.svelte";
  import { backLink } from "./back-link";
  import { roster } from "./roster.svelte";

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
    await roster.put(id, true);
    location.hash = backLink().href;
    notices.current = {
      text: `Deleted “${name}”.`,
      undo: () => attempt(() => roster.put(id, false)),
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
