import { answer, http, reasonFor } from "./client";
import { followed } from "./progress.svelte";

export const PICTURE_FILES = ".png,.jpg,.jpeg,.webp";

/** About 512, 2048 and 4096 pixels on a side, at most. */
export type Size = "small" | "medium" | "large";

/** The options that send a file as the whole body of a request, and show its progress. */
export const asBody = (file: Blob, doing = "Uploading") => ({
  ...followed(`${doing} ${file instanceof File ? file.name : "the picture"}`, file),
  body: "",
  bodySerializer: () => file,
  headers: { "Content-Type": "application/octet-stream" },
});

export const uploadPicture = (file: Blob) => answer(http.POST("/api/pictures", asBody(file)));

/** The size of a picture as it is kept. */
export async function pixelsOf(id: string) {
  const params = { path: { picture: id }, query: { size: "large" as const } };
  const blob = await answer(http.GET("/api/pictures/{picture}", { params, parseAs: "blob" }));
  const image = await createImageBitmap(blob);
  const { width, height } = image;
  image.close();
  return { id, width, height };
}

export const sizeForScreen = (): Size =>
  Math.min(screen.width, screen.height) < 600 ? "medium" : "large";

/**
 * A picture's address, which an image cannot fetch for itself, having no key. Make one while a
 * component is set up; it follows `id`, and lets go of the picture with the component.
 */
export class Picture {
  url = $state<string>();
  problem = $state<string>();

  constructor(id: () => string | null | undefined, size = sizeForScreen()) {
    const wanted = $derived(id());
    $effect(() => {
      if (!wanted) return;
      const leaving = new AbortController();
      const { signal } = leaving;
      const params = { path: { picture: wanted }, query: { size } };
      const fetchIt = () =>
        answer(http.GET("/api/pictures/{picture}", { params, signal, parseAs: "blob" })).then(
          (blob) => {
            if (!signal.aborted) [this.url, this.problem] = [URL.createObjectURL(blob), undefined];
          },
          (error) => {
            if (!signal.aborted) this.problem = reasonFor(error);
          },
        );
      fetchIt();
      addEventListener("online", () => this.problem && fetchIt(), { signal });
      return () => {
        leaving.abort();
        if (this.url) URL.revokeObjectURL(this.url);
        this.url = this.problem = undefined;
      };
    });
  }
}
