// A refresh starts a new kernel, so the browser remembers which class and tab were open.
import { act } from "../pieces.js";

const KEY = `trainer-teacher:${location.pathname}`;

class OpenTab extends HTMLElement {
  static observedAttributes = ["tab", "class-id"];

  get place() {
    return { tab: this.getAttribute("tab"), class_id: this.getAttribute("class-id") };
  }

  connectedCallback() {
    const kept = sessionStorage.getItem(KEY);
    if (kept && kept !== JSON.stringify(this.place) && JSON.parse(kept).class_id) act(this, "open_class", JSON.parse(kept));
    sessionStorage.removeItem(KEY);
  }

  attributeChangedCallback(_name, before) {
    if (before !== null) sessionStorage.setItem(KEY, JSON.stringify(this.place));
  }
}
customElements.define("open-tab", OpenTab);

// ipywidgets boxes cannot be given a role.
new MutationObserver((_changes, observer) => {
  const body = document.querySelector(".teacher-body");
  body?.setAttribute("role", "main");
  if (body) observer.disconnect();
}).observe(document.body, { childList: true, subtree: true });
