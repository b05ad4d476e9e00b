// Makes the page match new HTML while keeping focus, typed text and running animations.
// An element is kept if its tag, id and data-key are unchanged; data-keep shields its children.
// A control with no key is known by its action, so that the focus never passes to a button that does something else.

const identity = (node) =>
  node.nodeType === Node.ELEMENT_NODE
    ? `${node.nodeName}#${node.getAttribute("id") ?? ""}#${node.getAttribute("data-key") ?? node.getAttribute("data-do") ?? ""}`
    : node.nodeName;

export function patchChildren(parent, wanted) {
  const spare = new Map();
  for (const child of parent.childNodes) {
    const key = identity(child);
    spare.set(key, [...(spare.get(key) ?? []), child]);
  }
  const pairs = [...wanted.childNodes].map((next) => [spare.get(identity(next))?.shift(), next]);
  for (const unused of spare.values()) unused.forEach((node) => node.remove());

  let cursor = parent.firstChild;
  for (const [kept, next] of pairs) {
    // Moving an element drops its focus, so text between elements is what gives way.
    while (kept?.nodeType === Node.ELEMENT_NODE && cursor !== kept && cursor?.nodeType === Node.TEXT_NODE) {
      const text = cursor;
      cursor = cursor.nextSibling;
      text.remove();
    }
    if (kept && kept === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(kept ?? next, cursor);
    if (kept) patchNode(kept, next);
  }
}

function patchNode(node, next) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== next.nodeValue) node.nodeValue = next.nodeValue;
    return;
  }
  for (const { name } of [...node.attributes]) {
    if (!next.hasAttribute(name) && !belongsToBrowser(node, name)) node.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (node.getAttribute(name) === value) continue;
    node.setAttribute(name, value);
    if (name === "checked" || name === "selected") node[name] = true;
  }
  if (!next.hasAttribute("data-keep")) patchChildren(node, next);
}

const belongsToBrowser = (node, name) =>
  name.startsWith("data-now-") || (name === "open" && node.nodeName === "DETAILS");
