/** Requests that take long enough to be worth a word, and how far each has come. */
import { holdPress } from "../browser/presses";
import { freshId } from "../browser/stored-value";
import { key } from "./key.svelte";
import type { components } from "./schema";

type Stage = components["schemas"]["WorkStage"];

const QUICK_MS = 500;
const ASK_MS = 400;

export class Work {
  stage = $state.raw<Stage>();
  readonly title: string;
  /** False while the delay may be the network's, which has its own warning. */
  readonly heard: () => boolean;

  constructor(title: string, heard = () => true) {
    this.title = title;
    this.heard = heard;
  }

  /** It is listed from half a second on, until the request is answered. */
  async during<T>(request: Promise<T>) {
    const timer = setTimeout(() => slow.works.push(this), QUICK_MS);
    try {
      return await request;
    } finally {
      clearTimeout(timer);
      slow.works = slow.works.filter((each) => each !== this);
    }
  }
}

export const slow = $state<{ works: Work[] }>({ works: [] });

export const working = <T>(request: Promise<T>, heard?: () => boolean) =>
  new Work("The table is working on it", heard).during(request);

/** The option of a request that shows its bytes, and the stages of the table's work on it. */
export const followed = (title: string, file?: Blob) => ({
  fetch(request: Request) {
    const work = new Work(title);
    return holdPress(work.during(send(request, work, file)));
  },
});

/** As `fetch` does, which cannot tell how much of a body has gone. */
async function send(request: Request, work: Work, file?: Blob) {
  const body = request.method === "GET" ? null : (file ?? (await request.blob()));
  const [xhr, name] = [new XMLHttpRequest(), freshId()];
  xhr.open(request.method, request.url);
  xhr.responseType = "blob";
  request.headers.forEach((value, header) => xhr.setRequestHeader(header, value));
  xhr.setRequestHeader("Progress", name);
  xhr.upload.onprogress = (event) => (work.stage = moved("Sent", event));
  xhr.onprogress = (event) => (work.stage = moved("Received", event));
  const follow = () => askUntilAnswered(name, work, xhr);
  if (body) xhr.upload.onload = follow;
  else follow();
  await new Promise((resolve, reject) => {
    xhr.onload = resolve;
    xhr.onerror = xhr.onabort = () => reject(new TypeError("The request failed."));
    xhr.send(body);
  });
  const lines = xhr.getAllResponseHeaders().matchAll(/^(.+?): (.*)$/gm);
  const headers = [...lines].map(([, header, value]) => [header, value] as [string, string]);
  return new Response(xhr.status === 204 ? null : xhr.response, { status: xhr.status, headers });
}

async function askUntilAnswered(name: string, work: Work, xhr: XMLHttpRequest) {
  const unanswered = () => xhr.readyState === XMLHttpRequest.OPENED;
  while (true) {
    await new Promise((resume) => setTimeout(resume, ASK_MS));
    if (!unanswered()) return;
    const stage: Stage | null = await fetch(`/api/progress/${name}`, { headers: key.headers })
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    if (unanswered()) work.stage = stage ?? undefined;
  }
}

function moved(verb: string, { loaded, total }: ProgressEvent): Stage {
  const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
  if (!total) return { doing: `${verb} ${megabytes(loaded)} MB`, percent: null };
  const doing = `${verb} ${megabytes(loaded)} of ${megabytes(total)} MB`;
  return { doing, percent: Math.floor((100 * loaded) / total) };
}
