<!-- @component What can be done with a whole encounter of the library. -->
<script lang="ts">
  import { encounter } from "../api/prep/library";
  import { library } from "../home/library.svelte";
  import { encounterLink } from "../route.svelte";
  import FileMenu from "../ui/FileMenu.svelte";
  import { attempt, notices } from "../ui/notices.svelte";

  interface Props {
    id: string;
    name: string;
    /** Waits for any change that is on its way. */
    before?: () => Promise<unknown>;
  }
  const { id, name, before }: Props = $props();

  async function duplicate() {
    location.hash = encounterLink((await encounter(id).duplicate()).id);
  }

  async function remove() {
    const [gone, text] = [id, `Deleted “${name}”.`];
    await library.shelve(gone, true);
    location.hash = "#home";
    notices.current = { text, undo: () => attempt(() => library.shelve(gone, false)) };
  }
</script>

<FileMenu {name} file={encounter(id).file} {duplicate} {remove} {before} />
