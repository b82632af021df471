import { reasonFor } from "../api/client";

interface Notice {
  text: string;
  bad?: boolean;
  /** Until it is dismissed or replaced, for what happens while nobody may be looking. */
  stays?: boolean;
  undo?: () => void;
}

/** The one short message that floats over the page. */
export const notices = $state<{ current?: Notice }>({});

/** Runs a request, and shows the reason if it fails. True if it worked. */
export async function attempt(request: () => Promise<unknown>) {
  notices.current = undefined;
  try {
    await request();
    return true;
  } catch (error) {
    notices.current = { text: reasonFor(error), bad: true };
    return false;
  }
}
