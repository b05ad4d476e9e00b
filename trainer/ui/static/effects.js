// Notices, downloads, printing, and what screen readers are told.

function element(tag, properties, role) {
  const made = Object.assign(document.createElement(tag), properties);
  if (role) made.setAttribute("role", role);
  return made;
}

const announcer = element("div", { id: "announcer", className: "for-readers" }, "status");
const notices = element("div", { id: "notices", className: "trainer" }, "alert");
document.body.append(announcer, notices);
addEventListener("keydown", ({ key }) => key === "Escape" && notices.replaceChildren());

const announced = new WeakMap();

export function announce(root) {
  const texts = [...root.querySelectorAll("[data-announce]")].map((node) =>
    (node.dataset.announce || node.textContent).replace(/\s+/g, " ").trim(),
  );
  const fresh = texts.filter((text) => text && !announced.get(root)?.includes(text));
  announced.set(root, texts);
  if (fresh.length) announcer.textContent = fresh.join(" ");
}

// It is read aloud from `clip`, or from the frame's [data-line] of the name `line`.
export function notice(text, refused = false, { clip, line } = {}) {
  document.dispatchEvent(new CustomEvent("stage:notice", { detail: { clip, line } }));
  const note = element("p", { className: refused ? "notice refused" : "notice", textContent: text });
  notices.replaceChildren(note);
  note.onclick = () => note.remove();
  setTimeout(() => note.remove(), 4000 + 60 * text.length);
}

// A refusal is about what was just tried, so it must not stand over the next question.
export function clearRefusal() {
  notices.querySelector(".refused")?.remove();
}

export function download(filename, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function preview(title, html, load) {
  const sheets = element("div", { className: "sheets", innerHTML: html, tabIndex: 0 });
  const needs = [...sheets.querySelectorAll("[data-needs]")].flatMap((node) => node.dataset.needs.split(" "));
  await Promise.all(["print.css", ...needs].map(load));
  const dialog = element("dialog", { className: "trainer print-preview", onclose: () => dialog.remove() });
  dialog.setAttribute("aria-label", title);
  const bar = element("div", { className: "print-bar" });
  bar.append(
    element("h2", { textContent: title }),
    element("button", { className: "button primary small", textContent: "Print", onclick: () => print() }),
    element("button", { className: "button small", textContent: "Close", onclick: () => dialog.close() }),
  );
  dialog.append(bar, sheets);
  document.body.append(dialog);
  dialog.showModal();
}

export function runEffect(message, buffers, base, load) {
  if (message.effect === "Notice") notice(message.text, message.refused, message);
  if (message.effect === "Download") download(message.filename, buffers[0]);
  if (message.effect === "Print") preview(message.title, message.html, load);
  if (message.effect === "Leave") location.assign(new URL(message.path, base));
}
