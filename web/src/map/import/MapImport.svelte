<!-- @component Brings in a Universal VTT file, or a plain picture with a grid fitted to it. -->
<script lang="ts">
  import { Armchair, DoorClosed, Grid3x3, ImageOff, ImageUp } from "@lucide/svelte";
  import { reasonFor } from "../../api/client";
  import { importMap, MAP_FILES, type MapTable, type PictureTable } from "../../api/prep/maps";
  import { pixelsOf, uploadPicture } from "../../api/pictures.svelte";
  import FileButton from "../../ui/FileButton.svelte";
  import FitGrid from "./FitGrid.svelte";
  import { firstFit, fitOf, type Fit, type Fitted, type Pixels } from "./fitting";

  interface Props {
    map: MapTable | null;
    onchange: (map: MapTable) => void;
    /** Another grid has been fitted to the map's own picture. */
    onrefit: (fitted: Fitted) => void;
  }
  const { map, onchange, onrefit }: Props = $props();
  const shape = $derived(map?.shape ?? "square");
  let reading = $state<string>();
  let problem = $state<string>();
  let imported = $state.raw<MapTable>();
  /** The file that was just imported, while its furniture is still walls. */
  let furnished = $state.raw<File>();
  /** A picture that is being fitted, and what to do with its grid. */
  let fitting = $state.raw<{ pixels: Pixels; first: Fit; use: (fitted: Fitted) => void }>();

  async function busy(name: string, work: () => Promise<void>) {
    [reading, problem, imported, furnished] = [name, undefined, undefined, undefined];
    await work().catch((error) => (problem = `${name}: ${reasonFor(error)}`));
    reading = undefined;
  }

  const counted = (runs: unknown[] = [], noun: string) =>
    `${runs.length} ${noun}${runs.length === 1 ? "" : "s"}`;

  function allDoors({ doors = [], windows = [], ...rest }: MapTable) {
    onchange({ ...rest, doors: [...doors, ...windows], windows: [] });
  }

  // By its contents and not its name, since a picture is sometimes saved as ".dd2vtt".
  const isJson = async (file: File) => /^\s*[{[]/.test(await file.slice(0, 200).text());

  const open = (file: File) =>
    busy(file.name, async () => {
      if (await isJson(file)) {
        const read = await importMap(file, shape);
        if (read.furniture) furnished = file;
        return onchange((imported = read.map));
      }
      const pixels = await uploadPicture(file);
      fitting = { pixels, first: firstFit(file.name, pixels, shape), use: asNewMap };
    });

  const asNewMap = ({ picture, shape, width, height }: Fitted) =>
    onchange({ picture, shape, grid: Array(height).fill(".".repeat(width)).join("\n") });

  /** Whether its cells still lie where the file's do. */
  const unmoved = (now: MapTable, then: MapTable) =>
    now.grid.trim() === then.grid.trim() &&
    now.shape === then.shape &&
    (["left", "top", "width", "height"] as const).every(
      (key) => now.picture?.[key] === then.picture?.[key] || !now.picture,
    );

  const asCover = (file: File) =>
    busy(file.name, async () => {
      const { grid, walls } = (await importMap(file, shape, "cover")).map;
      onchange((imported = { ...map, grid, walls }));
    });

  const refit = (picture: PictureTable) =>
    busy("The picture", async () => {
      const pixels = await pixelsOf(picture.id);
      fitting = { pixels, first: fitOf(picture, pixels, shape), use: onrefit };
    });
</script>

<div class="stack">
  <div class="row wrap" inert={!!reading}>
    <FileButton class="button" accept={MAP_FILES} onpick={open}>
      <ImageUp /> Import a map
    </FileButton>
    {#if map?.picture}
      {const { picture, ...bare } = $derived(map)}
      <button class="button quiet" onclick={() => refit(picture!)}>
        <Grid3x3 /> Fit the grid
      </button>
      <button class="button quiet" onclick={() => onchange(bare)}>
        <ImageOff /> Remove the picture
      </button>
    {/if}
  </div>
  {#if problem}
    <p class="bad" role="alert">{problem}</p>
  {:else if imported && map}
    <p class="muted" role="status">
      The map has {counted(map.doors, "door")} and {counted(map.windows, "window")}.
      {#if map.windows?.length}
        A door that was exported open arrives as a window. To change one, use the brush
        <strong>Door or window</strong>.
      {/if}
    </p>
    {#if furnished && unmoved(map, imported)}
      <p class="muted">Its furniture blocks sight as walls do.</p>
      <div>
        <button class="button" onclick={() => asCover(furnished!)}>
          <Armchair /> Turn the furniture into cover
        </button>
      </div>
    {/if}
    {#if map.windows?.length}
      <div>
        <button class="button" onclick={() => allDoors(map)}>
          <DoorClosed /> Make every window a door
        </button>
      </div>
    {/if}
  {:else}
    <p class="muted" role="status">
      {reading
        ? `Reading ${reading}…`
        : "A .dd2vtt, .uvtt or .df2vtt file with its walls and doors, or a plain picture."}
    </p>
  {/if}
</div>

{#if fitting}
  <FitGrid
    pixels={fitting.pixels}
    first={fitting.first}
    onclose={() => (fitting = undefined)}
    onfit={(fitted) => {
      fitting?.use(fitted);
      fitting = undefined;
    }}
  />
{/if}

<style>
  p {
    font-size: 12px;
    overflow-wrap: anywhere;
  }

  .bad {
    color: var(--bad);
  }
</style>
