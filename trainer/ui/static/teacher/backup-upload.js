// Sends a backup in pieces, since a year's record is more than one message may hold.
// The kernel asks for the next piece by saying how much it has received.
import { act } from "../pieces.js";
import { notice } from "../effects.js";

const PIECE = 2 * 1024 * 1024;

class BackupUpload extends HTMLElement {
  static observedAttributes = ["received"];

  connectedCallback() {
    this.onchange = ({ target }) => {
      this.begin(target.files[0]);
      target.value = ""; // so that the same file can be chosen again
    };
    this.ondragover = this.ondrop = (event) => {
      event.preventDefault();
      if (event.type === "drop") this.begin(event.dataTransfer.files[0]);
    };
  }

  attributeChangedCallback(_name, _before, received) {
    if (received && this.file) this.sendFrom(Number(received));
  }

  begin(file) {
    if (!file) return;
    this.file = file;
    this.removeAttribute("received");
    this.sendFrom(0);
  }

  sendFrom(start) {
    const { file } = this;
    const reader = new FileReader();
    reader.onload = () => {
      const content = reader.result.split(",")[1] ?? "";
      if (file === this.file) act(this, "take_piece", { name: file.name, size: file.size, start, content });
    };
    reader.onerror = () => notice("That file could not be opened. Is it a folder?", true);
    reader.readAsDataURL(file.slice(start, start + PIECE));
  }
}
customElements.define("backup-upload", BackupUpload);
