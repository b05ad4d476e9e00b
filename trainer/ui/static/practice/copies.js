// Progress files that this browser keeps between visits, one for each learner's code.
import { sendFile } from "./opener.js";

const PREFIX = "trainer-progress:";
const SHOWN_AT_FIRST = 2;

// Storage may be full or switched off. The page's own copy still saves.
function quietly(work, otherwise) {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

export function kept(code) {
  return quietly(() => {
    const copy = JSON.parse(localStorage.getItem(PREFIX + code));
    const sound = copy.code === code && Array.isArray(copy.answers) && /^[a-z]{3,12}$/.test(copy.settings.animal);
    return sound ? copy : null;
  }, null);
}

function everyKept() {
  const keys = quietly(() => Object.keys(localStorage), []).filter((key) => key.startsWith(PREFIX));
  const copies = keys.map((key) => kept(key.slice(PREFIX.length))).filter(Boolean);
  return copies.sort((a, b) => b.saved - a.saved);
}

export const discard = (code) => quietly(() => localStorage.removeItem(PREFIX + code));

// Another learner's copy may be all that they have, so none is thrown out to make room.
export const keep = (copy) => quietly(() => localStorage.setItem(PREFIX + copy.code, JSON.stringify(copy)) ?? true, false);

export const load = (element, copy) => sendFile(element, new Blob([JSON.stringify(copy)]));

class KeptCopies extends HTMLElement {
  connectedCallback() {
    const buttons = everyKept().map((copy) => this.button(copy));
    const more = Object.assign(document.createElement("button"), { className: "button quiet", textContent: "Someone else" });
    more.onclick = () => {
      more.replaceWith(...buttons.slice(SHOWN_AT_FIRST));
      buttons[SHOWN_AT_FIRST].focus();
    };
    this.replaceChildren(...buttons.slice(0, SHOWN_AT_FIRST), ...(buttons.length > SHOWN_AT_FIRST ? [more] : []));
  }

  button(copy) {
    const { animal, band } = copy.settings;
    const emblem = band === "11-14" && JSON.parse(this.getAttribute("emblems"))?.[animal];
    const name = typeof emblem === "string" ? emblem : animal;
    const answered = copy.answers.filter((answer) => answer?.[9] !== null).length; // a skip has no mark
    const day = new Date(copy.saved).toLocaleDateString("en-GB", { day: "numeric", month: "short" });
    const button = Object.assign(document.createElement("button"), { className: "button primary" });
    button.innerHTML = `<svg class="face ${emblem ? "emblems" : "with-animals"}" aria-hidden="true"><use href="#face-${animal}"/></svg>
      <span>I’m ${name[0].toUpperCase()}${name.slice(1)}<small>${day} · ${answered} answer${answered === 1 ? "" : "s"}</small></span>`;
    button.onclick = () => load(this, copy);
    return button;
  }
}
customElements.define("kept-copies", KeptCopies);
