import { key } from "./key.svelte";
import { Topics, type Message } from "./patches";

const BAD_KEY = 4401;
const GONE = 4404; // until the GM restores it
const DENIALS: Record<number, string> = {
  4403: "Your link is for another campaign.",
  4404: "There is no such campaign. It may have been deleted. This page opens it if it is restored.",
  4422: "Its save is damaged. Restore it from a backup.",
  4424: "Its game is not installed, or cannot be loaded. Nothing is lost: it opens once the game is back.",
};
export const RETRY_MS = 1000;
// The table says something every five seconds.
const SILENCE_MS = 12_000;

/** `first` is true for the first message of a connection. */
type Listener = (topic: string, data: unknown, first: boolean) => void;

/** What the server pushes about a campaign. It reconnects until it is closed. */
export class Live {
  connected = $state(false);
  /** Why the server will not show this campaign. */
  denied = $state<string>();
  /** How many times it has had to connect anew. */
  drops = 0;

  #url: URL;
  #listener: Listener;
  #socket?: WebSocket;
  #timer?: number;
  #heard = 0;
  #actor?: string;
  #closing = new AbortController();

  constructor(id: string, scene: string | undefined, listener: Listener) {
    this.#url = new URL(`/api/campaigns/${encodeURIComponent(id)}/live`, location.href);
    this.#url.protocol = this.#url.protocol.replace("http", "ws");
    this.#url.searchParams.set("without", "chat"); // "posts" says the same in fewer bytes
    this.#url.searchParams.set("patches", "true");
    this.#url.searchParams.set("offers", "asked");
    if (key.viewingAs) this.#url.searchParams.set("eyes", key.viewingAs);
    if (scene) this.#url.searchParams.set("scene", scene);
    this.#listener = listener;
  }

  open() {
    const { signal } = this.#closing;
    // A phone that wakes may hold a socket that died while its timers stood still.
    const check = () => Date.now() - this.#heard > SILENCE_MS / 2 && this.#connect();
    document.addEventListener("visibilitychange", () => document.hidden || check(), { signal });
    addEventListener("online", () => this.#connect(), { signal });
    addEventListener("offline", () => this.#connect(), { signal });
    this.#connect();
  }

  close() {
    this.#closing.abort();
    this.#hangUp();
  }

  /** Has this creature's offers sent, now and with each later view. */
  askForOffers(actor: string) {
    this.#actor = actor;
    if (this.#socket?.readyState === WebSocket.OPEN)
      this.#socket.send(JSON.stringify({ offers_of: actor }));
  }

  #connect() {
    this.#hangUp();
    this.#connectIn(SILENCE_MS);
    const socket = (this.#socket = new WebSocket(this.#url));
    const topics = new Topics();
    socket.onopen = () => {
      socket.send(key.value ?? "");
      if (this.#actor) this.askForOffers(this.#actor);
    };
    socket.onmessage = (event) => {
      const message: Message = JSON.parse(event.data);
      let data;
      try {
        data = topics.read(message);
      } catch {
        return this.#connect(); // a new connection starts with every topic whole
      }
      const first = !this.connected;
      if (first && message.topic === "beat") return this.#connectIn(SILENCE_MS); // news is on its way
      this.connected = true;
      this.denied = undefined;
      this.#heard = Date.now();
      this.#connectIn(SILENCE_MS);
      this.#listener(message.topic, data, first);
    };
    socket.onclose = ({ code }) => {
      this.connected = false;
      this.denied = DENIALS[code] ?? this.denied;
      if (code === BAD_KEY) key.refuse();
      if (code === GONE) this.#connectIn(3 * RETRY_MS);
      else if (code === BAD_KEY || code in DENIALS) this.close();
      else this.#connectIn(RETRY_MS);
    };
  }

  #connectIn(ms: number) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#connect(), ms);
  }

  #hangUp() {
    this.drops += 1;
    clearTimeout(this.#timer);
    this.connected = false;
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }
}
