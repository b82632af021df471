import { createContext } from "svelte";
import type { Typing } from "../../browser/autosave";

/** Whatever a field's value is sent to. It answers whether the value was taken. */
export type Form = { edit(key: string, value: string): Promise<boolean>; typing: Typing };

export const [getForm, setForm] = createContext<Form>();
