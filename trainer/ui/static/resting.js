// Binder ends a server after ten minutes with no kernel message and no request to its API, so a page
// that nobody is using must send none. While <html> has data-resting, it does not.
const UNTOUCHED_MS = 10 * 60 * 1000;
const root = document.documentElement;
let touchedAt = Date.now();

export const isResting = () => root.hasAttribute("data-resting");

function touched() {
  touchedAt = Date.now();
  if (!isResting()) return;
  root.removeAttribute("data-resting");
  dispatchEvent(new Event("trainer:woken"));
}

// Under `trainer serve`, a pupil who only watches is still at the table.
if (!root.hasAttribute("data-served")) {
  for (const name of ["pointerdown", "pointermove", "keydown", "wheel", "click", "input"]) {
    addEventListener(name, touched, { capture: true, passive: true });
  }
  setInterval(() => Date.now() - touchedAt > UNTOUCHED_MS && root.toggleAttribute("data-resting", true), 1000);
}
