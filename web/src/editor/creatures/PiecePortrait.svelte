<!-- @component Choosing the portrait of one of a scene's creatures, or of a mission's squad. -->
<script lang="ts">
  import type { Piece } from "../../api/prep/library";
  import { portraitAt, uploadPortrait } from "../../api/portraits.svelte";
  import { NO_SIDE } from "../../creature/teams";
  import PortraitDialog from "../../portraits/PortraitDialog.svelte";
  import { getEditing } from "../editing.svelte";

  const { piece, onclose }: { piece: Piece; onclose: () => void } = $props();
  const editing = getEditing();
  const current = portraitAt(() => piece.portrait);

  const kindOf = (each: Piece) => `${each.team} ${editing.lookOf(each).name.replace(/ \d+$/, "")}`;
  const alike = $derived(editing.shownPieces.filter((each) => kindOf(each) === kindOf(piece)));
  const team = $derived(editing.onOverview ? editing.draft.party : piece.team);

  async function save(picture: string, wholeKind: boolean) {
    const pieces = wholeKind ? alike : [piece];
    editing.amendAll(pieces, { portrait: picture ? await uploadPortrait(picture) : null });
  }
</script>

<PortraitDialog
  name={editing.lookOf(piece).name}
  current={current.url}
  shape={(piece.neutral ? NO_SIDE : editing.look(team)).shape}
  alike={alike.length}
  {save}
  {onclose}
/>
