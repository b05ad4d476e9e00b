// Opens progress files and hand-outs: chosen, or dropped anywhere on the page.
import { act } from "../pieces.js";
import { notice } from "../effects.js";

const MOST_FILES = 200;

function contentOf(blob) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: reject });
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.readAsDataURL(blob);
  });
}

// A file past the limit would cut the connection, so only its size goes.
export async function sendFile(element, file, limit = Infinity) {
  try {
    const content = file.size > limit ? "" : await contentOf(file);
    act(element, "open_file", { name: file.name ?? "", size: file.size, content });
  } catch {
    notice("That file could not be opened. Is it a folder?", true, { line: "bad-file" });
  }
}

class FileOpener extends HTMLElement {
  connectedCallback() {
    this.listening = new AbortController();
    this.stage = this.closest(".trainer"); // still there if the first file changes the screen
    this.onchange = ({ target }) => {
      this.open([...target.files]);
      target.value = "";
    };
    for (const name of ["dragover", "dragleave", "drop"]) {
      addEventListener(name, (event) => this.drag(event), this.listening);
    }
  }

  disconnectedCallback() {
    this.listening.abort();
  }

  drag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // JupyterLab has uses of its own for a dropped file.
    if (document.querySelector(".jp-LabShell") && !this.stage.contains(event.target)) return;
    event.preventDefault();
    this.toggleAttribute("data-now-over", event.type === "dragover");
    if (event.type === "drop") this.open([...event.dataTransfer.files]);
  }

  async open(files) {
    if (files.length > MOST_FILES) return notice(`Choose ${MOST_FILES} files or fewer at a time.`, true, { line: "many-files" });
    for (const file of files) await sendFile(this.stage, file, Number(this.getAttribute("limit")));
  }
}
customElements.define("file-opener", FileOpener);
