// <word-matrix>: at most one part is chosen from each column, and their sum is shown as it grows.
// The choice stays in the browser until Check sends it as numbers.
import { act } from "../pieces.js";

const element = (tag, className, textContent = "") =>
  Object.assign(document.createElement(tag), { className, textContent });

class WordMatrix extends HTMLElement {
  connectedCallback() {
    this.onclick = ({ target, detail }) => {
      const cell = target.closest(".column button");
      if (cell) this.toggle(cell);
      else if (target.closest(".check") && detail < 2) {
        const numbers = this.chosen.map((one) => Number(one.dataset.place));
        act(this, "answer_numbers", { turn: this.getAttribute("turn"), numbers });
      }
    };
    this.showSum();
  }

  get chosen() {
    return [...this.querySelectorAll(".grid > .root, .column [aria-pressed='true']")];
  }

  toggle(cell) {
    const wasChosen = this.chosen.includes(cell);
    for (const one of cell.parentElement.children)
      one.setAttribute("aria-pressed", one === cell && !wasChosen);
    this.dispatchEvent(new CustomEvent("stage:sound", { bubbles: true, detail: "move" }));
    this.showSum();
  }

  showSum() {
    const terms = this.chosen.flatMap((cell) => {
      const term = element("span", cell.matches(".root") ? "term root" : "term");
      term.append(
        element("span", "print", cell.dataset.letters),
        element("small", "", cell.dataset.note),
      );
      return [element("b", "sign", "+"), term];
    });
    this.querySelector(".terms").replaceChildren(...terms.slice(1));
    this.querySelector(".check").disabled = this.chosen.length < 2;
  }
}
customElements.define("word-matrix", WordMatrix);
