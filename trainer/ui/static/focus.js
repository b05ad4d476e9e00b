// Where the keyboard is after each paint, and the keys of a card that covers the page.
// [data-focus] takes the focus when it appears, or when whatever had it has gone; "in-sight" also scrolls to it.
// Escape presses a [role=dialog]'s [data-escape]. Only a dialog with that way out keeps Tab inside it.
import { hasAttention } from "./attention.js";

const TABBABLE = ":is(button, a[href], input, select, textarea, summary, [tabindex='0']):not(:disabled)";

export function watchFocus(root) {
  const topDialog = () => [...root.querySelectorAll("[role='dialog']")].find((one) => !one.closest("[inert]"));
  let lastTarget = null;
  let opener = null;

  function onKey(event) {
    if (event.target === document.body ? !hasAttention(root) : !root.contains(event.target)) return;
    const dialog = topDialog();
    if (event.key === "Escape") (dialog ?? root).querySelector("[data-escape]")?.click();
    if (event.key !== "Tab" || !dialog?.querySelector("[data-escape]")) return;
    const stops = [...dialog.querySelectorAll(TABBABLE)].filter((one) => one.getClientRects().length);
    if (event.shiftKey) stops.reverse();
    const at = stops.indexOf(document.activeElement);
    if (!stops.length || (at >= 0 && at < stops.length - 1)) return;
    event.preventDefault();
    stops[0].focus();
  }
  document.addEventListener("keydown", onKey);

  function focus(element, wasHere) {
    element.focus({ preventScroll: true });
    const byKeyboard = wasHere && element.matches(".frame :focus-visible:not(main)");
    if (byKeyboard || element.dataset.focus === "in-sight") element.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  return {
    around(patch) {
      const before = root.contains(document.activeElement) ? document.activeElement : null;
      const wasCovered = Boolean(topDialog());
      patch();
      const dialog = topDialog();
      if (dialog && !wasCovered) opener = before;
      const back = wasCovered && !dialog && opener?.isConnected && opener.matches(TABBABLE) ? opener : null;
      const target = [...(dialog ?? root).querySelectorAll("[data-focus]:not(:disabled)")].find((one) => !one.closest("[inert]"));
      const now = document.activeElement;
      const lost = !now || now === document.body || now.disabled || now.closest("[inert]");
      const next = back ?? (target !== lastTarget || lost ? target : null) ?? (before && lost && root.querySelector("main, [tabindex='-1']"));
      if (next && hasAttention(root)) focus(next, Boolean(before));
      lastTarget = target;
    },
    close: () => document.removeEventListener("keydown", onKey),
  };
}
