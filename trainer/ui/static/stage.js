// The browser's half of a Stage: shows the kernel's HTML and sends actions back.
import { patchChildren } from "./patch.js";
import { connect } from "./connection.js";
import { announce, clearRefusal, runEffect } from "./effects.js";
import { fileUrl } from "./files.js";
import { watchFocus } from "./focus.js";
import { ownIds } from "./own-ids.js";
import { coverLastTap, noteTap } from "./second-tap.js";
import { watchSounds } from "./voice.js";
import "./pieces.js";

const loading = new Map();

function load(path) {
  if (!loading.has(path)) {
    const promise = fileUrl(path).then((url) => {
      if (path.endsWith(".css")) return loadStyle(url);
      return path.endsWith(".svg") ? loadSprites(url) : import(url);
    });
    loading.set(path, promise.catch(() => loading.delete(path)));
  }
  return loading.get(path);
}

function loadStyle(href) {
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return Promise.resolve();
  return new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror })),
  );
}

async function loadSprites(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`There are no sprites at ${url}`);
  document.body.insertAdjacentHTML("beforeend", await response.text());
}

function formValues(form) {
  const values = {};
  for (const [name, value] of new FormData(form)) {
    values[name] = name in values ? [values[name], value].flat() : value;
  }
  return values;
}

const argumentsOf = (element) => JSON.parse(element?.dataset.args ?? "{}");

export async function mount(model, el, base) {
  el.classList.add("trainer");
  await Promise.all([load("style.css"), load("sprites.svg"), window.translatorLoaded]);
  const connection = connect(model, (effect, buffers) => runEffect(effect, buffers, base, load));
  const sounds = watchSounds(el);
  const focus = watchFocus(el);
  const giveOwnIds = ownIds();

  async function paint() {
    const html = model.get("html");
    const template = Object.assign(document.createElement("template"), { innerHTML: html });
    giveOwnIds(template.content);
    const needs = [...template.content.querySelectorAll("[data-needs]")];
    await Promise.all(needs.flatMap((element) => element.dataset.needs.split(" ")).map(load));
    if (html !== model.get("html")) return;
    focus.around(() => patchChildren(el, template.content));
    coverLastTap();
    announce(el);
    sounds.painted();
    el.dispatchEvent(new CustomEvent("stage:painted", { bubbles: true }));
  }

  el.addEventListener("click", noteTap, true);
  el.addEventListener("click", (event) => {
    const control = event.target.closest("[data-do]");
    if (!control || control.matches("form, select, input, [aria-disabled='true']")) return;
    // The second half of a double click would land on whatever took the button's place.
    if (event.detail > 1 && !control.hasAttribute("data-repeats")) return;
    clearRefusal();
    connection.send(control.dataset.do, argumentsOf(control));
  });
  el.addEventListener("change", ({ target }) => {
    if (target.matches(":is(select, input)[data-do]")) {
      connection.send(target.dataset.do, { ...argumentsOf(target), [target.name]: target.value });
    }
  });
  el.addEventListener("submit", async (event) => {
    event.preventDefault();
    const form = event.target;
    const sent = formValues(form);
    clearRefusal();
    const reply = await connection.send(form.dataset.do, { ...argumentsOf(form), ...sent });
    if (reply.refused) form.dispatchEvent(new Event("stage:refused", { bubbles: true }));
    const untouched = JSON.stringify(sent) === JSON.stringify(formValues(form));
    if (!reply.refused && untouched && form.hasAttribute("data-clears")) form.reset();
  });
  el.addEventListener("keydown", (event) => {
    // Shapes on a board are not buttons, so they get a button's keys here.
    const control = event.target.closest("[data-do][role='button']");
    if (event.repeat && event.key === "Enter") event.preventDefault();
    else if (control && (event.key === "Enter" || event.key === " ")) {
      event.preventDefault();
      control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
  });
  // Custom elements act by dispatching this event.
  el.addEventListener("stage:do", ({ detail }) => connection.send(detail.action, detail.args ?? {}));

  model.on("change:html", paint);
  await paint();
  return () => {
    model.off("change:html", paint);
    connection.close();
    focus.close();
  };
}
