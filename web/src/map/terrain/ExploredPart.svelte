<!-- @component One part of a map's picture under fog, with only what has been explored of it. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import { Refusal } from "../../api/client";
  import { picturePart, type PicturePart } from "../../api/prep/maps";
  import { getScreen } from "../../fight/screen.svelte";
  import { SIDE } from "../cells/places";

  const RETRY_MS = 3000;
  /** Or a hairline would show between two parts, across the middle of hexagons. */
  const OVERLAP = 1;

  const { part }: { part: PicturePart } = $props();
  const screen = getScreen();
  // Every view brings new parts. Only these values make one worth fetching again.
  const { column, row, version } = $derived(part);
  const campaign = $derived(screen.view.id);
  const connected = $derived(screen.table.live.connected);
  let url = $state<string>();
  let failures = $state(0);

  function show(next?: string) {
    if (url) URL.revokeObjectURL(url);
    url = next;
  }

  $effect(() => {
    void [version, failures];
    if (!connected) return;
    const leaving = new AbortController();
    let retry: ReturnType<typeof setTimeout>;
    // The old one stays until the new is decoded, so that the ground does not blink at each step.
    picturePart(campaign, column, row, leaving.signal)
      .then(async (blob) => {
        if (!blob) return;
        const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
        await image.decode().catch(() => {});
        if (leaving.signal.aborted) URL.revokeObjectURL(image.src);
        else show(image.src);
      })
      .catch((error) => {
        if (!leaving.signal.aborted && !(error instanceof Refusal))
          retry = setTimeout(() => failures++, RETRY_MS);
      });
    return () => (leaving.abort(), clearTimeout(retry));
  });
  onDestroy(() => show());
</script>

{#if url}
  <image
    data-picture-part
    href={url}
    x={part.left * SIDE}
    y={part.top * SIDE}
    width={part.width * SIDE + OVERLAP}
    height={part.height * SIDE + OVERLAP}
    preserveAspectRatio="none"
  />
{/if}
