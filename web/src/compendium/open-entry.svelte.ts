/** The entry that is open over whatever page is showing. */
export const openEntry = $state<{ at?: { rules: string; link: string } }>({});
