import { apply, isSupported } from "@oddbird/popover-polyfill/fn";

/** Safari 16 has no popovers. Those of the polyfill are under any dialog that they are not in. */
const native = isSupported();
if (!native) apply();

/** Shows a popover above everything, until the returned function is called. */
export function showOnTop(node: HTMLElement) {
  node.showPopover();
  if (native) return () => {};
  const home = node.parentElement!;
  function follow() {
    const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? home;
    if (node.parentElement !== top) top.append(node);
  }
  const dialogs = new MutationObserver(follow);
  dialogs.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
  follow();
  return () => {
    dialogs.disconnect();
    node.remove(); // Svelte removes only what is still where it put it
  };
}
