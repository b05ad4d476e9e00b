// The features that a script uses. Types are unknown, so members are recognised by their names.
import { parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import { styleFeatures } from "./styles.js";
import { children, data, isKnown, lacking } from "./support.js";

const GLOBAL_OBJECTS = ["window", "self", "globalThis"];
const INSTANCES = { navigator: "Navigator", document: "Document", crypto: "Crypto", performance: "Performance" };
const MAKE_ITERATORS = ["keys", "values", "entries", "matchAll"];
const LOOKS_LIKE_CSS = /[\w\])*]\s*\{\s*(?:\/\*[^]*?\*\/\s*)?[a-z-]+\s*:[^{}]+[;}]/;

// A member's name gives it away when no interface in those browsers has one of that name.
const owners = new Map();
for (const [path, group] of [["javascript.builtins", data.javascript.builtins], ["api", data.api]]) {
  for (const owner of children(group)) {
    for (const name of children(group[owner])) {
      // The members of a missing interface are out of reach, so only the way to it need be found.
      if (owner === "Iterator" || lacking(`${path}.${owner}`).length) continue;
      owners.set(name, [...(owners.get(name) ?? []), `${path}.${owner}.${name}`]);
    }
  }
}
const telling = new Map([...owners].filter(([, all]) => all.every((one) => lacking(one).length)));

const nameOf = (key, computed) => (computed ? (typeof key.value === "string" ? key.value : null) : key.name ?? key.value);
const dashed = (name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
const memberName = (node) => (node?.type === "MemberExpression" ? nameOf(node.property, node.computed) : null);
const globalName = (node) => node.name ?? (GLOBAL_OBJECTS.includes(node.object?.name) ? memberName(node) : null);
const globalFeature = (name) => [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`].find(isKnown);

function memberFeature(node, name) {
  const owner = globalName(node.object) ?? "?";
  if (GLOBAL_OBJECTS.includes(owner)) return globalFeature(name);
  const inner = node.object.callee;
  const onIterator = MAKE_ITERATORS.includes(memberName(inner)) && inner.object.name !== "Object";
  return [
    /^[A-Z]/.test(owner) ? `javascript.builtins.${owner}.${name}` : "",
    `api.${owner}.${name}_static`,
    `api.${INSTANCES[owner]}.${name}`,
    onIterator ? `javascript.builtins.Iterator.${name}` : "",
  ].find(isKnown);
}

function parsed(source) {
  // Those browsers have none of the syntax that came after 2022.
  const options = { ecmaVersion: 2022 };
  try {
    return parse(source, { ...options, sourceType: "script" });
  } catch {
    return parse(source, { ...options, sourceType: "module" });
  }
}

// The data counts it as partly supported: Safari 15 fails when two modules import the one that has it.
function refuseAwait(pos) {
  throw Object.assign(new SyntaxError("await outside a function"), { pos });
}

// `bundle` is for minified code, in which a member that the code itself defines is taken for its own.
export function scriptFeatures(source, use, bundle) {
  const declared = new Set();
  const defined = new Set();
  const globals = [];
  const members = [];

  function text(value, at) {
    if (/\(\?<[=!]/.test(value)) use("javascript.regular_expressions.lookbehind_assertion", at);
    if (LOOKS_LIKE_CSS.test(value)) styleFeatures(value, (feature, _, prefixes) => use(feature, at, prefixes));
  }

  fullAncestor(parsed(source), (node, _, above, kind) => {
    const at = node.start;
    if (kind === "VariablePattern") declared.add(node.name);
    else if (node.type === "ImportDeclaration") node.specifiers.forEach(({ local }) => declared.add(local.name));
    else if (node.type === "Identifier") globals.push(node);
    else if (node.type === "StaticBlock") use("javascript.classes.static.initialization_blocks", at);
    else if (node.type === "AwaitExpression" && !above.some(({ async }) => async)) refuseAwait(at);
    else if (node.regex) text(node.regex.pattern, at);
    else if (node.type === "Literal" && typeof node.value === "string") text(node.value, at);
    else if (node.type === "TemplateLiteral") text(node.quasis.map((part) => part.value.cooked).join("0"), at);
    else if (node.key) defined.add(nameOf(node.key, node.computed));
    else if (node.type === "AssignmentExpression") defined.add(memberName(node.left));
    else if (node.type === "MemberExpression" && memberName(node)) members.push(node);
    else if (node.type === "CallExpression") {
      const method = memberName(node.callee);
      const first = node.arguments[0]?.value;
      if (method === "animate") node.arguments[0]?.properties?.forEach(({ key }) => use(`css.properties.${key?.name}`, at));
      if (typeof first !== "string") return;
      if (/^(querySelector(All)?|closest|matches)$/.test(method)) {
        styleFeatures(`${first}{}`, (feature) => use(feature, at));
      } else if ((method ?? node.callee.name) === "addEventListener") {
        use(telling.get(`${first}_event`)?.[0], at);
      }
    }
  });

  for (const { name, start } of globals) if (!declared.has(name)) use(globalFeature(name), start);
  for (const node of members) {
    const name = memberName(node);
    if (!bundle && memberName(node.object) === "style") use(`css.properties.${dashed(name)}`, node.property.start);
    const known = declared.has(node.object.name) ? null : memberFeature(node, name);
    const own = defined.has(name) && (bundle || node.object.type === "ThisExpression");
    use(known ?? (own || memberName(node.object) === "dataset" ? null : telling.get(name)?.[0]), node.property.start);
  }
}
