import { StoredValue } from "../browser/stored-value";

const FADE_SECONDS = 0.4;
/** A rising fifth: each note's pitch in hertz, and when it starts in seconds. */
const CHIME = [
  [659, 0],
  [988, 0.14],
] as const;

interface Settings {
  on: boolean;
  chimes: boolean;
  /** From 0 to 1. */
  volume: number;
}

const stored = () => new StoredValue<Partial<Settings>>("sound");

/** This screen's sound. It makes none until its user has asked for it. */
class Speaker {
  /** A browser plays nothing until the page has been pressed, and forgets that on a reload. */
  blocked = $state(false);
  /** Why the scene's sound cannot be heard. */
  problem = $state<string>();

  #context?: AudioContext;
  #loop?: { element: HTMLAudioElement; level: GainNode };
  #playing = false;

  get settings(): Settings {
    return { on: false, chimes: false, volume: 0.7, ...stored().value };
  }

  change(settings: Partial<Settings>) {
    stored().value = { ...this.settings, ...settings };
    this.wake();
  }

  /** Takes the element that loops. An iPhone ignores its own volume, so it goes through a gain. */
  attach = (element: HTMLAudioElement) => {
    const level = new GainNode(this.#audio, { gain: 0 });
    this.#audio.createMediaElementSource(element).connect(level).connect(this.#audio.destination);
    this.#loop = { element, level };
    return () => {
      this.pause();
      level.disconnect();
      this.#loop = undefined;
    };
  };

  play() {
    this.#playing = true;
    this.#loop?.level.gain.setTargetAtTime(this.#loudness, this.#audio.currentTime, FADE_SECONDS);
    this.wake();
  }

  pause() {
    this.#playing = this.blocked = false;
    this.#loop?.element.pause();
    this.#loop?.level.gain.cancelScheduledValues(0).setValueAtTime(0, 0);
  }

  /** Call it during a press, which is when a browser lets sound begin. */
  wake() {
    const { on, chimes } = this.settings;
    if (on || chimes) void this.#audio.resume();
    if (!this.#playing) return;
    this.#loop?.element.play().then(
      () => (this.blocked = this.#playing && this.#audio.state !== "running"),
      ({ name }: Error) => (this.blocked = this.#playing && name === "NotAllowedError"),
    );
  }

  chime() {
    const audio = this.#audio;
    // Or else it would wait, and ring at the first press.
    if (audio.state !== "running") return;
    for (const [frequency, delay] of CHIME) {
      const start = audio.currentTime + delay;
      const [note, level] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
      level.gain.setValueAtTime(0, start).linearRampToValueAtTime(this.#loudness / 2, start + 0.01);
      level.gain.setTargetAtTime(0, start + 0.02, 0.22);
      note.connect(level).connect(audio.destination);
      note.start(start);
      note.stop(start + 1.6);
    }
  }

  /** Lets the switch that turns the chime on be heard. */
  async tryChime() {
    await this.#audio.resume();
    this.chime();
  }

  /** The ear hears the square as an even slope. */
  get #loudness() {
    return this.settings.volume ** 2;
  }

  get #audio() {
    if (!this.#context) {
      const context = (this.#context = new AudioContext());
      context.onstatechange = () => {
        if (context.state === "running") this.wake();
        else this.blocked = this.#playing;
      };
    }
    return this.#context;
  }
}

export const speaker = new Speaker();
