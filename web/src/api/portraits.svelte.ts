import { SvelteMap } from "svelte/reactivity";
import { answer, http } from "./client";
import { uploadPicture } from "./pictures.svelte";
import type { components } from "./schema";
import type { Table } from "./table.svelte";

type NewPortrait = Omit<components["schemas"]["NewPortrait"], "id">;

// Many tokens, cards and posts share one portrait, so each is fetched once for the page.
const addresses = new SvelteMap<string, string>();
const asked = new Set<string>();

function fetchOnce(id: string) {
  if (asked.has(id)) return;
  asked.add(id);
  const params = { path: { picture: id }, query: { size: "small" as const } };
  answer(http.GET("/api/pictures/{picture}", { params, parseAs: "blob" })).then(
    (blob) => addresses.set(id, URL.createObjectURL(blob)),
    () => asked.delete(id),
  );
}

/** A portrait's address, once it has come. Call it while a component is set up. */
export function portraitAt(id: () => string | null | undefined) {
  const wanted = $derived(id());
  $effect(() => {
    if (!wanted) return;
    const ask = () => wanted && fetchOnce(wanted);
    ask();
    addEventListener("online", ask);
    return () => removeEventListener("online", ask);
  });
  return {
    get url() {
      return wanted ? addresses.get(wanted) : undefined;
    },
  };
}

export function setPortrait(table: Table, portrait: NewPortrait) {
  const { id, scene, gm } = table.view!;
  const params = { path: { id }, query: { scene: (gm && scene) || undefined } };
  return table.persist((request, signal) => {
    const body = { id: request, ...portrait };
    return answer(http.POST("/api/campaigns/{id}/portraits", { params, body, signal }));
  });
}

/** Keeps a `data:` address among the table's pictures, and gives its id. */
export async function uploadPortrait(address: string) {
  const bytes = Uint8Array.from(atob(address.split(",")[1]!), (each) => each.charCodeAt(0));
  return (await uploadPicture(new Blob([bytes]))).id;
}
