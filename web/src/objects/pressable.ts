import { pressable } from "../creature/pressable";
import type { ScreenState } from "../fight/screen.svelte";

/** While something is aimed at creatures, an object is a target like them. Otherwise it opens. */
export function pressableObject(screen: ScreenState, id: string) {
  const { aim, objects } = screen;
  if (aim.action?.takes === "creature") return { ...pressable(screen, id), "data-object": id };
  return {
    "data-object": id,
    "data-marked": aim.preview?.caught.includes(id) ? "" : undefined,
    "aria-haspopup": "dialog" as const,
    onclick: ({ currentTarget }: Event) =>
      (objects.open = { id, anchor: currentTarget as Element }),
  };
}
