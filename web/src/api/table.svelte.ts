import { freshId } from "../browser/stored-value";
import { attempt } from "../ui/notices.svelte";
import type { Awaited } from "./story/awaited";
import { campaign, Refusal } from "./client";
import { key } from "./key.svelte";
import { Live, RETRY_MS } from "./live.svelte";
import { working } from "./progress.svelte";
import { isOutdated, Queue, type Queued } from "./queue";
import type { SeatsView } from "./seats";
import { StoryFeed } from "./story/story-feed.svelte";
import type { CampaignView, Preview } from "./types";

// A request that left as the phone lost its signal may never be answered, nor fail.
const PATIENCE_MS = 15_000;
// The view of a command that has been answered is fetched, if the socket takes longer over it.
const PUSH_MS = 2000;
// While the connection has held, it is more likely that the table is working on it.
const WORKING_MS = 120_000;

const pause = (ms: number, stop?: AbortSignal) =>
  new Promise((resume) => {
    setTimeout(resume, stop?.aborted ? 0 : ms);
    stop?.addEventListener("abort", resume);
  });

/** One open campaign: its latest view, and the way to send it commands. */
export class Table {
  view = $state.raw<CampaignView>();
  /** The view's offers, with any that the GM's screen has asked for since it came. */
  offers = $state.raw<CampaignView["offers"]>({});
  /** The creatures whose offers have yet to be asked for, all but a walk. */
  offersLeftOut = $state.raw<string[]>([]);
  /** The view before the latest command, if it was of the same scene. */
  before = $state.raw<CampaignView>();
  /** Whether the view is a connection's first, whose news may be old. */
  caughtUp = false;
  busy = $state(false);
  /** The command that is on its way, once it is plain that the table cannot be reached. */
  waiting = $state.raw<Queued>();
  /** The latest of this screen's lines to have been played. */
  played = $state.raw<{ text: string }>();
  /** How many of this screen's lines have been played. */
  sent = $state(0);
  /** The latest of each other topic that the server has pushed. */
  topics = $state.raw<Record<string, unknown>>({});

  /** Called when a line of this screen's has been played. */
  onsent?: () => void;

  /** The scene that the GM has opened, if this screen does not follow the table. */
  readonly scene?: string;
  readonly api;
  readonly live;
  readonly story = new StoryFeed();
  #handlers = new Set<(topic: string, data: unknown) => void>();
  #previews = new Map<string, Promise<Preview>>();
  #closed = false;
  #queue: Queue;
  #withdrawal?: AbortController;

  constructor(id: string, scene?: string) {
    this.scene = scene;
    this.api = campaign(id, scene);
    this.#queue = new Queue(scene ? `${id} ${scene}` : id);
    this.live = new Live(id, scene, (topic, data, first) => {
      const opening = !this.view;
      this.story.hear(topic, data, first);
      if (topic === "view") this.accept(data as CampaignView, first);
      else if (data) this.topics = { ...this.topics, [topic]: data };
      for (const handler of this.#handlers) handler(topic, data);
      if (opening && this.view) this.#resume(this.view);
    });
  }

  /** Calls back with each message of a topic. Returns the way to stop. */
  on<T>(wanted: string, callback: (data: T) => void) {
    const handler = (topic: string, data: unknown) => topic === wanted && callback(data as T);
    this.#handlers.add(handler);
    return () => void this.#handlers.delete(handler);
  }

  get seats() {
    return (this.topics.seats as SeatsView | undefined)?.seats ?? [];
  }

  /** This screen's seat. The GM has none. */
  get seat() {
    return this.seats.find(({ id }) => id === key.seat?.id);
  }

  /** Whom the table is waiting for. A seat is told only of itself. */
  get awaited() {
    return (this.topics.awaited as { awaited: Awaited[] } | undefined)?.awaited ?? [];
  }

  /** What the table is waiting on this seat for. */
  get due() {
    return key.seat ? this.#dueOf(key.seat.id) : undefined;
  }

  /** For the browser's tab. A GM with no players is always awaited, and so is not told. */
  get title() {
    const due = this.seats.some(({ watcher }) => !watcher) && this.#dueOf(key.seat?.id ?? null);
    return `${due ? `Your ${due}` : this.view?.name} · Omnitable`;
  }

  #dueOf(seat: string | null) {
    const why = this.awaited.find((each) => each.seat === seat)?.why;
    return why === "dice" ? "roll" : why;
  }

  /** The seat that plays a creature. */
  playerOf(creature: string) {
    return this.seats.find(({ combatants }) => combatants.includes(creature));
  }

  /** The log entries that the latest command added in this scene. */
  get news() {
    const seen = this.before?.log.at(-1)?.number ?? Infinity;
    const added = this.view?.log.filter(({ number, undone }) => number > seen && !undone) ?? [];
    return added.filter(({ scene }) => !scene || scene === this.view?.scene);
  }

  /**
   * Views come both as answers and as pushes, so one may arrive twice, or late. The first of a
   * connection is always taken, since a seat's versions start again when the server does.
   */
  accept(view: CampaignView, first = false) {
    const gained = first || !this.view ? 1 : view.version - this.view.version;
    if (gained < 0) return;
    this.offers = view.offers;
    this.offersLeftOut = view.offers_left_out;
    if (gained === 0) return;
    this.before = this.view?.scene === view.scene ? this.view : undefined;
    this.caughtUp = first;
    this.#previews.clear();
    this.view = view;
  }

  async send(text: string, label = text) {
    if (this.busy) throw new Refusal("The table has not answered the last command yet.");
    await this.#deliver(this.#queue.add(text, label, this.view!));
  }

  /** Drops the command that is waiting for the network, if there is one. */
  withdraw() {
    if (!this.waiting) return;
    this.#queue.remove(this.waiting);
    this.#withdrawal?.abort(new Refusal(`Dropped: ${this.waiting.label}`));
  }

  async #deliver(command: Queued) {
    const { id, text, seen } = command;
    const withdrawal = (this.#withdrawal = new AbortController());
    this.busy = true;
    let tries = 0;
    const post = async (_: string, signal: AbortSignal) => {
      if (tries++ || !this.live.connected) this.waiting = command;
      // Another tab may have sent it or dropped it.
      if (!this.#queue.all.some((each) => each.id === id)) return;
      const { version } = await this.api.command({ id, text, seen }, signal);
      await this.#reach(version, signal);
    };
    try {
      await this.persist(post, withdrawal.signal);
      this.#queue.remove(command);
      this.sent += 1;
      this.played = { text };
      this.onsent?.();
    } catch (error) {
      if (error instanceof Refusal) this.#queue.remove(command);
      throw error;
    } finally {
      this.busy = false;
      this.waiting = undefined;
    }
  }

  /** Waits until the view is at least of this version. */
  async #reach(version: number, signal: AbortSignal) {
    const behind = () => this.view!.version < version;
    if (behind() && this.live.connected) {
      const pushed = new AbortController();
      const stop = this.on("view", () => behind() || pushed.abort());
      await pause(PUSH_MS, pushed.signal);
      stop();
    }
    if (behind()) this.accept(await this.api.view(signal));
  }

  /** Sends what was still waiting when the page was last closed. */
  async #resume(view: CampaignView) {
    for (const command of this.#queue.all) {
      await attempt(async () => {
        if (!isOutdated(command, view)) return this.#deliver(command);
        this.#queue.remove(command);
        throw new Refusal(`The fight has moved on, so this was not sent again: ${command.label}`);
      });
    }
  }

  /** Makes a request until the server answers. The id stays the same, so it is applied once. */
  async persist<T>(request: (id: string, signal: AbortSignal) => Promise<T>, stop?: AbortSignal) {
    const id = freshId();
    while (true) {
      stop?.throwIfAborted();
      const trying = new AbortController();
      const giveUp = () => trying.abort();
      const [since, drops] = [Date.now(), this.live.drops];
      const heard = () => this.live.connected && this.live.drops === drops;
      const check = () => Date.now() - since >= (heard() ? WORKING_MS : PATIENCE_MS) && giveUp();
      const timer = setInterval(check, RETRY_MS);
      stop?.addEventListener("abort", giveUp);
      try {
        return await working(request(id, trying.signal), () => heard() && !this.waiting);
      } catch (error) {
        if (error instanceof Refusal || this.#closed) throw error;
        await pause(RETRY_MS, stop);
      } finally {
        clearInterval(timer);
      }
    }
  }

  /** What a line would cost and meet. There is none while the server is away. */
  preview(line: string): Promise<Preview | undefined> {
    const preview = this.#previews.get(line) ?? this.api.preview(line);
    this.#previews.set(line, preview);
    return preview.catch(() => void this.#previews.delete(line));
  }

  close() {
    this.#closed = true;
    this.live.close();
  }
}
