<!-- @component The sheet of a member who is not in this scene. It can only be read. -->
<script lang="ts">
  import type { CreatureView } from "../api/types";
  import CreatureSheet from "../creature/CreatureSheet.svelte";
  import Dialog from "../ui/Dialog.svelte";

  interface Props {
    id: string;
    creature: CreatureView;
    onclose: () => void;
  }
  const { id, creature, onclose }: Props = $props();
</script>

<Dialog title="Sheet" width={480} {onclose}><CreatureSheet {id} {creature} away /></Dialog>
