<!-- @component Searches the whole story. Its results cover the stream until one is opened. -->
<script lang="ts">
  import { ArrowLeft, EyeOff, X } from "@lucide/svelte";
  import { untrack } from "svelte";
  import { reasonFor } from "../api/client";
  import { storyRoutes, type Found, type Place, type Show } from "../api/story/stream";
  import { getScreen } from "../fight/screen.svelte";

  const LONGEST = 200;
  const TYPING_MS = 300;

  interface Props {
    show: Show;
    listing: boolean;
    onopen: (place: Place) => void;
    onclose: () => void;
  }
  let { show, listing = $bindable(), onopen, onclose }: Props = $props();
  const { search } = storyRoutes(getScreen().view.id);
  let text = $state("");
  let found = $state.raw<Found[]>([]);
  let earlier = $state(false);
  let status = $state("");
  let asked = 0;

  async function find(before?: Place) {
    const asking = ++asked;
    try {
      const page = await search(text, show, before);
      if (asking !== asked) return;
      [found, earlier] = [[...(before ? found : []), ...page.found], page.earlier];
      status = found.length ? "" : "Nothing in the story has those words.";
    } catch (error) {
      if (asking === asked) status = reasonFor(error);
    }
  }

  $effect(() => {
    void show;
    asked += 1;
    [listing, found, earlier, status] = [!!text.trim(), [], false, "Searching…"];
    if (!untrack(() => listing)) return;
    const timer = setTimeout(find, TYPING_MS);
    return () => clearTimeout(timer);
  });

  /** The words that were sought are at the odd places. */
  function cut(excerpt: string) {
    const words = text.trim().split(/\s+/);
    const plain = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    return excerpt.split(new RegExp(`(${plain.join("|")})`, "i"));
  }
</script>

<div class="field row" role="search">
  {#if found.length && !listing}
    <button class="button quiet" onclick={() => (listing = true)}><ArrowLeft /> Results</button>
  {/if}
  <input
    class="grow"
    aria-label="Words to find"
    placeholder="Words to find"
    enterkeyhint="search"
    maxlength={LONGEST}
    bind:value={text}
    onkeydown={({ key }) => key === "Escape" && onclose()}
    {@attach (input) => input.focus()}
  />
  <button class="button quiet square" aria-label="Stop searching" onclick={onclose}><X /></button>
</div>

<div class="results" hidden={!listing}>
  <p class="muted" role="status">{status}</p>
  <ol aria-label="Results">
    {#each found as { place, by, at, aside, undone, excerpt } (place.join())}
      <li>
        <button onclick={() => onopen(place)}>
          {#if by && at}
            <span class="row">
              <b class="clip"><bdi>{by}</bdi></b>
              {#if aside}<EyeOff size={12} color="var(--rare)" aria-label="Whispered" />{/if}
              <time datetime={at}>
                {new Date(at).toLocaleDateString([], { dateStyle: "medium" })}
              </time>
            </span>
          {/if}
          {#if undone}<span class="tag">Undone</span>{/if}
          <bdi>
            {#each cut(excerpt) as part, at (at)}{#if at % 2}<mark>
                  {part}
                </mark>{:else}{part}{/if}{/each}
          </bdi>
        </button>
      </li>
    {/each}
  </ol>
  {#if earlier}
    <button class="more button quiet" onclick={() => find(found.at(-1)?.place)}>
      Earlier results
    </button>
  {/if}
</div>

<style>
  .field {
    grid-area: search;
    gap: 4px;
    padding: 6px 6px 6px 10px;
    border-bottom: 1px solid var(--line);
  }

  .results {
    position: relative;
    grid-area: stream;
    overflow-y: auto;
  }

  p:not(:empty) {
    padding: 10px 12px;
  }

  li button {
    display: block;
    width: 100%;
    padding: 7px 12px;
    border-bottom: 1px solid var(--line);
    font-size: 12.5px;
    text-align: start;
    overflow-wrap: anywhere;
    outline-offset: -2px;
    cursor: pointer;

    &:hover {
      background: var(--raised);
    }
  }

  b {
    color: var(--info);
    font: 600 12.5px/18px var(--display);
  }

  time {
    flex: none;
    margin-left: auto;
    color: var(--muted);
    font-size: 11px;
  }

  mark {
    background: var(--amber-wash);
    color: var(--amber-bright);
  }

  .more {
    display: flex;
    margin: 4px auto;
  }
</style>
