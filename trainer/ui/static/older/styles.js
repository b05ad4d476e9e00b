// Loaded only by older browsers. Replaces each of our style sheets with its translation, and keeps
// true the attributes and sizes that the translation reads.
import { BASE, FEATURES, Translator } from "./translate.js";

const translator = new Translator(Object.keys(FEATURES).filter((name) => !CSS.supports(FEATURES[name])));
const ours = new URL("../../..", import.meta.url).href;
const style = (textContent) => Object.assign(document.createElement("style"), { textContent });
const sizes = style("");
document.head.prepend(style(BASE), sizes);

async function replace(link) {
  const reply = await fetch(link.href);
  const text = (await reply.text()).replace(/url\(([\w./-]+)\)/g, (_, path) => `url("${new URL(path, reply.url)}")`);
  link.after(style(translator.sheet(text)));
  link.media = "not all";
  update();
  measure();
}

const begun = new WeakSet();
const isNew = (link) => link.matches?.("link[rel=stylesheet]") && link.href.startsWith(ours) && !begun.has(link) && begun.add(link);

// Whoever waits for a sheet to load waits for its translation too, and so never draws without it.
function holdBack(event) {
  const link = event.target;
  if (!isNew(link)) return;
  event.stopPropagation();
  replace(link).finally(() => link.dispatchEvent(new Event("load")));
}

function mark(element, name, value) {
  if ((element.getAttribute(name) ?? "") !== value) element.setAttribute(name, value);
}

function holds(element, selector) {
  if (!/^[+~]/.test(selector)) return element.querySelector(`:scope ${selector}`);
  const place = [...element.parentElement.children].indexOf(element) + 1;
  return element.parentElement.querySelector(`:scope > :nth-child(${place}) ${selector}`);
}

function markHoldings() {
  const found = new Map([...document.querySelectorAll("[data-now-has]")].map((element) => [element, []]));
  translator.holdings.forEach(({ subject, held }, n) => {
    for (const element of document.querySelectorAll(subject)) {
      if (held.some((selector) => holds(element, selector))) found.set(element, [...(found.get(element) ?? []), n]);
    }
  });
  for (const [element, numbers] of found) mark(element, "data-now-has", numbers.join(" "));
}

function contentBox(element) {
  const { paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(element);
  return {
    width: Math.max(0, element.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight)),
    height: Math.max(0, element.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom)),
  };
}

let containers = [];
const resizing = new ResizeObserver(() => requestAnimationFrame(measure));

// Outermost first, since what a container decides changes the size of those inside it.
function measure() {
  containers.forEach((element, id) => {
    const { name, hasHeight } = translator.containers.findLast(({ selector }) => element.matches(selector)) ?? {};
    const box = contentBox(element);
    const answers = translator.queries.flatMap((query, n) => {
      const asked = (!query.name || query.name === name) && (hasHeight || !query.needsHeight);
      return asked ? [query.test(box) ? n : `not-${n}`] : [];
    });
    mark(element, "data-now-meets", answers.join(" "));
    mark(element, "data-now-container", String(id));
    if (!sizes.sheet.cssRules[id]) sizes.sheet.insertRule(`[data-now-container="${id}"] > * {}`, id);
    const units = sizes.sheet.cssRules[id].style;
    units.setProperty("--cqw", `${box.width / 100}px`);
    units.setProperty("--cqh", hasHeight ? `${box.height / 100}px` : "");
  });
}

function findContainers() {
  const selectors = translator.containers.map(({ selector }) => selector).join(",");
  const now = selectors ? [...document.querySelectorAll(selectors)] : [];
  if (now.length === containers.length && now.every((element, n) => element === containers[n])) return;
  resizing.disconnect();
  for (const element of containers) ["data-now-meets", "data-now-container"].forEach((name) => mark(element, name, ""));
  containers = now;
  containers.forEach((element) => resizing.observe(element));
  measure();
}

function update() {
  markHoldings();
  findContainers();
}

const matters = ({ attributeName }) => !/^(style|data-now-(has|meets|container))$/.test(attributeName);
const changes = new MutationObserver((records) => records.some(matters) && update());
changes.observe(document.documentElement, { subtree: true, childList: true, attributes: true });
for (const name of ["change", "reset", "focusin", "focusout"]) addEventListener(name, () => setTimeout(update), true);
document.addEventListener("load", holdBack, true);
[...document.querySelectorAll("link")].filter((link) => link.sheet && isNew(link)).forEach(replace);
