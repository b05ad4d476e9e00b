// Keeps a printed page to one sheet. Only the browser knows how much room text takes.
// Its lists take turns, by their data-share, to show one more entry, until the next does not fit.
// A list with data-of, the number of entries that exist, says in the line after it how many are left out.

const ROOM = (248 * 96) / 25.4; // millimetres as pixels: US Letter, less the margins and a little
const SMALLEST = 0.6;

function show(list, count) {
  const entries = [...list.children];
  for (const [place, entry] of entries.entries()) entry.hidden = place >= count;
  const { of, noun } = list.dataset;
  if (!Number(of)) return;
  const left = Number(of) - count;
  list.nextElementSibling.textContent = left
    ? `No room for ${left} earlier ${noun}${left === 1 ? "" : "s"}. Choose fewer dates to print ${left === 1 ? "it" : "them"}.`
    : "";
}

class OneSheet extends HTMLElement {
  connectedCallback() {
    // It has no size until its dialog opens, and another once its fonts have come.
    requestAnimationFrame(() => {
      this.fit();
      document.fonts.ready.then(() => this.fit());
    });
  }

  fit() {
    const fits = () => this.offsetHeight <= ROOM;
    const lists = [...this.querySelectorAll("[data-share]")].filter((list) => list.children.length);
    for (const list of lists) show(list, 1);
    // The latest of each is always printed, in smaller type if it must be.
    for (let size = 1; size >= SMALLEST; size -= 0.05) {
      this.style.fontSize = `${size}em`;
      if (fits()) break;
    }
    const turns = lists.flatMap((list) =>
      [...list.children].map((_, shown) => ({ list, shown })).slice(1),
    );
    turns.sort(
      (one, other) => one.shown / one.list.dataset.share - other.shown / other.list.dataset.share,
    );
    const full = new Set();
    for (const { list, shown } of turns) {
      if (full.has(list)) continue;
      show(list, shown + 1);
      if (fits()) continue;
      show(list, shown);
      full.add(list);
    }
  }
}

if (!customElements.get("one-sheet")) customElements.define("one-sheet", OneSheet);
