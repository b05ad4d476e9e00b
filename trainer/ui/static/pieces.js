// The pieces that both games and the drills share.

export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const act = (element, action, args) =>
  element.dispatchEvent(new CustomEvent("stage:do", { bubbles: true, detail: { action, args } }));

/** A "pawn" or a "face" in what it wears, `width` across, with its top left corner at x, y. */
export function figure({ animal, wears, headwear }, part, x, y, width) {
  const things = part === "pawn" ? wears : headwear;
  const layers = (side) => things.map((thing) => `<use class="garb" href="#wear-${thing}${side}"/>`);
  return `<g class="on-${animal}" transform="translate(${x} ${y}) scale(${width / 100})">${layers("-behind").reverse().join("")}
    <use href="#${part}-${animal}" width="100" height="${part === "pawn" ? 130 : 100}"/>${layers("").join("")}</g>`;
}

// <sand-timer total="30" left="12.5" rate="1">; with no total, the sand runs and tells nothing.
class SandTimer extends HTMLElement {
  static observedAttributes = ["left", "rate"];

  connectedCallback() {
    this.innerHTML = `<svg viewBox="0 0 60 84" aria-hidden="true">
      <path class="glass" d="M11 8h38c0 20-14 26-14 34s14 14 14 34H11c0-20 14-26 14-34S11 28 11 8z"/>
      <path class="sand top" d="M14 13h32c-2 14-12 19-16 28-4-9-14-14-16-28z"/>
      <path class="sand bottom" d="M13 75h34c-1-11-9-18-17-23-8 5-16 12-17 23z"/>
      <path class="stream" d="M30 42v32"/>
      <rect class="cap" x="5" y="2" width="50" height="8" rx="4"/><rect class="cap" x="5" y="74" width="50" height="8" rx="4"/>
    </svg><b aria-hidden="true"></b>`;
    this.ticker = setInterval(() => this.draw(), 200);
    this.draw();
  }

  disconnectedCallback() {
    clearInterval(this.ticker);
  }

  attributeChangedCallback() {
    this.since = performance.now();
  }

  draw() {
    const total = Number(this.getAttribute("total"));
    if (!total) return;
    const passed = ((performance.now() - this.since) / 1000) * Number(this.getAttribute("rate") ?? 1);
    const left = Math.max(0, Number(this.getAttribute("left")) - passed);
    this.firstChild.style.setProperty("--left", Math.min(1, left / total));
    const seconds = String(Math.ceil(left));
    if (this.lastChild.textContent === seconds) return;
    this.lastChild.textContent = seconds;
    if (left > 0 && left <= 5) this.dispatchEvent(new CustomEvent("stage:sound", { bubbles: true, detail: "tick" }));
  }
}
customElements.define("sand-timer", SandTimer);

// A [data-hold] button shows its .secret only while a finger, the mouse or a key is down.
function hold(event, down) {
  if (event.key && event.key !== " " && event.key !== "Enter") return;
  if (down) event.target.closest?.("[data-hold]")?.setAttribute("data-now-held", "");
  else document.querySelectorAll("[data-now-held]").forEach((held) => held.removeAttribute("data-now-held"));
}
for (const name of ["pointerdown", "keydown"]) addEventListener(name, (event) => hold(event, true), true);
for (const name of ["pointerup", "pointercancel", "keyup", "blur"]) addEventListener(name, (event) => hold(event, false));
addEventListener("contextmenu", (event) => event.target.closest?.("[data-hold]") && event.preventDefault());

addEventListener("stage:refused", ({ target }) => {
  target.querySelector("input[type='text']")?.select();
  if (!calm()) target.animate({ transform: [0, -8, 8, -5, 0].map((x) => `translateX(${x}px)`) }, 350);
});
