import { MediaQuery } from "svelte/reactivity";

/** Whether the screen is a phone's, as the style sheets judge it. */
export const narrow = new MediaQuery("width < 900px");
