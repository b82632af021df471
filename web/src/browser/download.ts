/** Has the browser save some text, or bytes, as a file. */
export function saveFile(name: string, contents: string | Blob, type: string) {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
