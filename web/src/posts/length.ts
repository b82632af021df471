export const LONGEST_POST = 10_000;

/** As the server counts: an emoji is one character, though JavaScript makes it two. */
export const lengthOf = (text: string) => [...text].length;

export const grouped = (number: number) => number.toLocaleString("en");

/** Why a post cannot be sent, if it is too long. */
export function tooLong(text: string) {
  const over = lengthOf(text) - LONGEST_POST;
  if (over <= 0) return "";
  return `A post holds ${grouped(LONGEST_POST)} characters. Cut ${grouped(over)}, or send it in two parts.`;
}
