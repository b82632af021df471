<script lang="ts">
  import { MonitorUp, Trash } from "@lucide/svelte";
  import { onMount, untrack } from "svelte";
  import { storyRoutes, type Handout } from "../api/story/story";
  import { Picture } from "../api/pictures.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import { attempt, notices } from "../ui/notices.svelte";
  import Switch from "../ui/Switch.svelte";
  import { Typing } from "../browser/autosave";
  import HandoutDialog from "./HandoutDialog.svelte";
  import HandoutReaders from "./HandoutReaders.svelte";

  const { handout }: { handout: Handout } = $props();
  const { table, role } = getScreen();
  const api = storyRoutes(table);
  const { id, title, showing } = $derived(handout);
  const picture = new Picture(() => handout.picture, "small");
  let open = $state(false);

  const change = (body: Partial<Handout>) => attempt(() => api.changeHandout(id, body));

  const typing = new Typing(
    untrack(() => handout.id),
    (_, title) => attempt(() => table.persist(() => api.changeHandout(id, { title }))),
  );
  onMount(() => typing.resume());

  async function remove() {
    const gone = handout;
    if (!(await attempt(() => api.removeHandout(gone.id)))) return;
    const undo = () => attempt(() => api.changeHandout(gone.id, { deleted: false }));
    notices.current = { text: `${gone.title} is deleted.`, undo };
  }
</script>

<article aria-label={title}>
  <button class="picture" aria-label="Look at {title}" onclick={() => (open = true)}>
    {#if picture.url}
      <img src={picture.url} alt="" />
    {:else if handout.picture}
      {picture.problem ?? "Loading…"}
    {:else}
      <span>{handout.text}</span>
    {/if}
  </button>
  {#if role === "gm"}
    <div class="row">
      <input
        class="grow"
        aria-label="Title"
        maxlength="80"
        value={typing.text("title") ?? title}
        oninput={({ currentTarget }) => typing.type("title", title, currentTarget.value)}
        onchange={() => typing.save("title")}
        onblur={() => typing.save("title")}
      />
      <button class="button quiet square" aria-label="Delete" onclick={remove}>
        <Trash size={14} />
      </button>
    </div>
    <HandoutReaders {handout} onchange={(to) => change({ to })} />
    <div class="row wrap">
      <Switch
        label={handout.to ? "They have it" : "Players have it"}
        on={showing !== "hidden"}
        onchange={(on) => change({ showing: on ? "given" : "hidden" })}
      />
      <button
        class="button"
        aria-pressed={showing === "held-up"}
        onclick={() => change({ showing: showing === "held-up" ? "given" : "held-up" })}
      >
        <MonitorUp /> Show now
      </button>
    </div>
  {:else}
    <h3>{title}</h3>
    {#if handout.to}<small class="muted">Not everyone has been given this.</small>{/if}
  {/if}
</article>

{#if open}<HandoutDialog {handout} onclose={() => (open = false)} />{/if}

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 8px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
  }

  .picture {
    height: 130px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--void);
    color: var(--muted);
    text-align: center;
  }

  .picture:has(span) {
    height: auto;
    padding: 8px 10px;
  }

  span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 5;
    line-clamp: 5;
    font-size: 12px;
    text-align: left;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }

  .wrap {
    justify-content: space-between;
  }

  h3 {
    font-size: 14px;
  }
</style>
