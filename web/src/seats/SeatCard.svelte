<!-- @component One seat: its code, who sits in it, and whom they play. -->
<script lang="ts">
  import { Copy, Eye, RefreshCw, Trash } from "@lucide/svelte";
  import { onMount, untrack } from "svelte";
  import { seating, type Invitation, type SeatView } from "../api/seats";
  import { getScreen } from "../fight/screen.svelte";
  import { viewAsLink } from "../route.svelte";
  import { attempt, notices } from "../ui/notices.svelte";
  import { Typing } from "../browser/autosave";
  import SeatCreatures from "./SeatCreatures.svelte";

  interface Props {
    seat: SeatView;
    /** Which of the table's addresses the link is for. */
    address: number;
    invitation?: Invitation;
  }
  let { seat, address, invitation = $bindable() }: Props = $props();
  const screen = getScreen();
  const api = seating(screen.view.id);
  const { id, name, connected, watcher } = $derived(seat);
  const link = $derived(invitation?.links[address]);
  let asking = $state<keyof typeof RISKS>();

  const RISKS = {
    "New link": {
      warning: "The old link stops working. The seat keeps its characters.",
      act: async () => (invitation = await api.renew(id)),
    },
    Remove: {
      warning: "Its link stops working. Its characters stay in the party.",
      act: () => api.remove(id),
    },
  };

  onMount(() => void attempt(async () => (invitation = await api.link(id))));

  const typing = new Typing(
    untrack(() => seat.id),
    async (_, typed) => !!typed.trim() && attempt(() => api.change(id, { name: typed.trim() })),
  );
  onMount(() => typing.resume());

  async function copy(url: string) {
    await navigator.clipboard.writeText(url);
    notices.current = { text: `Copied the link for ${name}.` };
  }

  async function confirm(risk: keyof typeof RISKS) {
    asking = undefined;
    await attempt(RISKS[risk].act);
  }
</script>

<li aria-label={name}>
  <div class="code">
    {#if link}<img src={link.code} alt="The QR code for {name}" />{/if}
  </div>
  <div class="stack">
    <input class="name figure" aria-label="Name" maxlength="80" {...typing.box("name", name)} />
    <p class={["presence row", { connected }]}>{connected ? "Connected" : "Not connected"}</p>
    {#if watcher}
      <p class="muted">Sees what the party sees, and can do nothing.</p>
    {:else}
      <SeatCreatures {seat} onchange={(change) => attempt(() => api.change(id, change))} />
    {/if}
  </div>

  <div class="foot row">
    {#if asking}
      <p class="grow" role="alert">{RISKS[asking].warning}</p>
      <button class="button primary" onclick={() => confirm(asking!)}>{asking}</button>
      <button class="button quiet" onclick={() => (asking = undefined)}>Keep</button>
    {:else}
      <input
        class="link grow"
        aria-label="Link"
        readonly
        value={link?.url}
        onfocus={({ currentTarget }) => currentTarget.select()}
      />
      <!-- A page served over plain HTTP has no clipboard. -->
      {#if link && navigator.clipboard}
        <button
          class="button quiet square"
          title="Copy the link"
          aria-label="Copy the link"
          onclick={() => copy(link.url)}
        >
          <Copy />
        </button>
      {/if}
      <a
        class="button quiet square"
        title="Look through this seat’s eyes"
        aria-label="Look through this seat’s eyes"
        href={viewAsLink(screen.view.id, id)}
      >
        <Eye />
      </a>
      <button
        class="button quiet square"
        title="New link"
        aria-label="New link"
        onclick={() => (asking = "New link")}
      >
        <RefreshCw />
      </button>
      <button
        class="button quiet square"
        title="Remove the seat"
        aria-label="Remove the seat"
        onclick={() => (asking = "Remove")}
      >
        <Trash />
      </button>
    {/if}
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template: 1fr auto / 164px minmax(0, 1fr);
    gap: 8px 10px;
    padding: 10px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: linear-gradient(160deg, var(--raised), var(--panel));
  }

  .code,
  img {
    width: 164px;
    height: 164px;
    border-radius: var(--radius);
    background: var(--line);
  }

  .stack {
    gap: 4px;
  }

  .name {
    margin-left: -4px;
    padding: 0 4px;
    background: none;
    font-size: 17px;

    &:not(:hover, :focus) {
      border-color: transparent;
    }
  }

  p {
    font-size: 12px;
    line-height: 1.3;
  }

  .presence {
    gap: 6px;
    margin-bottom: 4px;
    color: var(--muted);

    &::before {
      width: 8px;
      height: 8px;
      border: 1px solid;
      border-radius: 50%;
      content: "";
    }
  }

  .connected {
    color: var(--good);

    &::before {
      background: currentColor;
    }
  }

  .foot {
    grid-column: 1 / -1;
    gap: 2px;
  }

  .link {
    border-color: var(--line);
    color: var(--muted);
    text-overflow: ellipsis;
  }
</style>
