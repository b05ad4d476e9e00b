// A refresh starts a new kernel, so the browser remembers which class and tab were open.
import { act } from "../pieces.js";

const KEY = `trainer-teacher:${location.pathname}`;
const PATIENCE_MS = 10_000;

const returning = (is) => document.documentElement.toggleAttribute("data-returning", is);

class OpenTab extends HTMLElement {
  static observedAttributes = ["tab", "class-id"];

  get place() {
    return { tab: this.getAttribute("tab"), class_id: this.getAttribute("class-id") };
  }

  connectedCallback() {
    const kept = sessionStorage.getItem(KEY);
    if (kept && kept !== JSON.stringify(this.place) && JSON.parse(kept).class_id) act(this, "open_class", JSON.parse(kept));
    sessionStorage.removeItem(KEY);
    // A pupil may be reading from this screen, and must not see Today on the way back.
    if (JSON.parse(kept)?.tab === "reading" && this.place.tab !== "reading") {
      returning(true);
      setTimeout(returning, PATIENCE_MS, false);
    }
  }

  attributeChangedCallback(_name, before) {
    if (before === null) return;
    sessionStorage.setItem(KEY, JSON.stringify(this.place));
    returning(false);
  }
}
customElements.define("open-tab", OpenTab);

// ipywidgets boxes cannot be given a role.
new MutationObserver((_changes, observer) => {
  const body = document.querySelector(".teacher-body");
  body?.setAttribute("role", "main");
  if (body) observer.disconnect();
}).observe(document.body, { childList: true, subtree: true });
