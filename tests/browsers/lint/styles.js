// The features that a style sheet uses.
import { parse, walk } from "css-tree";
import { children, data, isKnown } from "./support.js";

const UNITS = [
  [/^d(v[whib]|vmin|vmax)$/, "viewport_percentage_units_dynamic"],
  [/^s(v[whib]|vmin|vmax)$/, "viewport_percentage_units_small"],
  [/^l(v[whib]|vmin|vmax)$/, "viewport_percentage_units_large"],
  [/^cq/, "container_query_length_units"],
];

// The data files a function under its type: color-mix() is css.types.color.color-mix.
const functions = new Map();
(function gather(node, path, depth) {
  for (const name of children(node)) if (!functions.has(name)) functions.set(name, `${path}.${name}`);
  if (depth) for (const name of children(node)) gather(node[name], `${path}.${name}`, depth - 1);
})(data.css.types, "css.types", 2);

function declarationFeatures({ property, value }) {
  const found = [`css.properties.${property}`];
  walk(value, (node) => {
    if (node.type === "Identifier" || node.type === "Function") found.push(`css.properties.${property}.${node.name}`);
    if (node.type === "Function") found.push(functions.get(node.name));
    if (node.type === "Function" && node.children.first?.name === "from") {
      found.push(`css.types.color.${node.name}.relative_syntax`);
    }
    if (node.type === "Dimension") {
      found.push(`css.types.length.${UNITS.find(([units]) => units.test(node.unit))?.[1] ?? node.unit}`);
    }
  });
  return found.filter((feature) => feature && isKnown(feature));
}

export function styleFeatures(source, use) {
  const sheet = parse(source, { positions: true, parseCustomProperty: true });
  walk(sheet, function (node) {
    const at = node.loc?.start.offset;
    if (node.type === "Atrule") use(`css.at-rules.${node.name}`, at);
    if (node.type === "Feature") use(`css.at-rules.media.${node.name}`, at);
    if (node.type === "FeatureRange") use("css.at-rules.media.range_syntax", at);
    if (/^Pseudo(Class|Element)Selector$/.test(node.type)) use(`css.selectors.${node.name}`, at);
    if (node.type === "Nth" && node.selector) use("css.selectors.nth-child.of_syntax", at);
    // The parser leaves a nested rule unread unless it starts with &.
    const holdsRule = node.type === "Raw" && /\{[^]*\}/.test(node.value);
    if (this.rule && (holdsRule || node.type === "Rule" || node.type === "Atrule")) use("css.selectors.nesting", at);
    if (node.type !== "Declaration" || this.atrulePrelude) return;

    const block = this.block?.children.toArray() ?? [];
    // A browser that cannot read a declaration keeps the one before it, unless it holds a var().
    const hasFallback = block.slice(0, block.indexOf(node)).some((one) => one.property === node.property);
    const late = node.property.startsWith("--") || source.slice(at, node.loc.end.offset).includes("var(");
    if (hasFallback && !late) return;
    const prefixes = block.some((one) => one.property === `-webkit-${node.property}`) ? ["-webkit-"] : [];
    const features = declarationFeatures(node);
    // The data does not repeat a property's prefix for its keywords.
    const wanted = prefixes.length ? features.slice(0, 1) : features;
    if (!node.property.startsWith("-webkit-")) for (const feature of wanted) use(feature, at, prefixes);
  });
}
