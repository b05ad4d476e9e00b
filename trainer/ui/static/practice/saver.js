// Keeps a copy of the progress file in the page, so that Save needs no server.
// `mark` changes whenever the file would; the kernel's reply arrives as `parcel`.
import { act } from "../pieces.js";
import { download, notice } from "../effects.js";
import { discard, keep, kept, load } from "./copies.js";

const ASK_AGAIN_MS = 4000;
const PATIENCE_MS = 1500;

// An answer without its question and options, which an older copy may lack.
const gist = (answer) => String(answer.slice(0, 16));

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

class ProgressSaver extends HTMLElement {
  static observedAttributes = ["mark", "parcel"];
  copy = null;
  copyMark = null;
  savedMark = null;
  merged = new Set();

  connectedCallback() {
    // The closing screen has a Save button too.
    this.closest(".frame").onclick = (event) => event.target.closest("[data-do='save_progress']") && this.pressed(event);
    this.asking = setInterval(() => this.ask(), ASK_AGAIN_MS);
  }

  disconnectedCallback() {
    clearInterval(this.asking);
  }

  attributeChangedCallback(name, _, value) {
    if (name === "parcel" && value) this.take(JSON.parse(value));
    setTimeout(() => this.ask());
  }

  get current() {
    return this.copyMark === this.getAttribute("mark");
  }

  ask() {
    if (this.current || document.documentElement.hasAttribute("data-offline")) return;
    act(this, "send_copy", { has: this.copy?.answers.length ?? 0, wanted: this.getAttribute("mark") });
  }

  take({ keep: count, answers, head, mark }) {
    const before = this.copy;
    if (count && count !== before?.answers.length) return; // asking again brings the whole
    this.copy = { ...head, answers: [...(count ? before.answers : []), ...answers] };
    this.copyMark = mark;
    this.toggleAttribute("data-now-unsaved", this.copy.answers.length > 0 && mark !== this.savedMark);
    if (!this.copy.answers.length || this.mergeKept()) return;
    if (keep(this.copy) && before && before.code !== head.code) discard(before.code);
  }

  // Loading an older file must not write over newer work that only this browser has.
  mergeKept() {
    const { code, answers } = this.copy;
    if (this.merged.has(code)) return false;
    this.merged.add(code);
    const ours = new Set(answers.map(gist));
    const theirs = kept(code);
    const hasMore = theirs?.answers.some((answer) => !ours.has(gist(answer)));
    if (hasMore) load(this, theirs);
    return hasMore;
  }

  async pressed(event) {
    if (!this.copy) return; // the kernel's own Save does it
    event.stopPropagation();
    if (event.detail > 1) return;
    for (let waited = 0; !this.current && waited < PATIENCE_MS; waited += 50) {
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    const name = `${this.getAttribute("stem")}-${today()}.json`;
    download(name, `${JSON.stringify(this.copy)}\n`);
    this.savedMark = this.copyMark;
    this.removeAttribute("data-now-unsaved");
    notice(`Saved as ${name}. Look in your Downloads.`, false, { line: "saved" });
  }
}
customElements.define("progress-saver", ProgressSaver);
