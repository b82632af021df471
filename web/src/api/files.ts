import { Refusal } from "./client";

const LARGEST_FILE = 2_000_000; // bytes
export const LARGEST_MISSION = 20_000_000;

/** A picked file's text. `file.text()` would quietly spoil the accents of one that is not UTF-8. */
export async function textOf(file: File, largest = LARGEST_FILE) {
  const bytes = await bytesOf(file, largest);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(`${file.name}: It is not UTF-8 text. Save the file as UTF-8.`);
  }
}

export async function base64Of(file: File) {
  const bytes = new Uint8Array(await bytesOf(file));
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

function bytesOf(file: File, largest = LARGEST_FILE) {
  if (file.size > largest)
    throw new Refusal(
      `${file.name}: A file may have ${largest.toLocaleString("en")} bytes at most.`,
    );
  return file.arrayBuffer();
}
