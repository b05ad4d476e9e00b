// Reads [{name, kind, text}] as JSON, and writes what the oldest browsers lack in them, also as JSON.
// A kind is "script", "bundle", "style" or "markup", or "sheet" for a file that those browsers translate.
import { json } from "node:stream/consumers";
import { getLineInfo } from "acorn";
import { FEATURES, Translator } from "../../../trainer/ui/static/older/translate.js";
import { scriptFeatures } from "./scripts.js";
import { styleFeatures } from "./styles.js";
import { isKnown, lacking } from "./support.js";

function markupFeatures(text, use) {
  for (const { 1: tag, 2: inside, index } of text.matchAll(/<([a-z]+)\b([^<>]*)/g)) {
    use(`html.elements.${tag}`, index);
    for (const name of inside.replace(/"[^"]*"/g, "").match(/[a-z-]+/g) ?? []) {
      use([`html.elements.${tag}.${name}`, `html.global_attributes.${name}`].find(isKnown), index);
    }
  }
}

const READERS = {
  script: (text, use) => scriptFeatures(text, use, false),
  bundle: (text, use) => scriptFeatures(text, use, true),
  style: styleFeatures,
  sheet: styleFeatures,
  markup: markupFeatures,
};

const findings = [];
for (let { name, kind, text } of await json(process.stdin)) {
  const report = (feature, at, browsers) => {
    const near = text.slice(Math.max(0, at - 60), at + 60).replace(/\s+/g, " ");
    findings.push({ name, line: getLineInfo(text, at).line, feature, browsers, near });
  };
  const seen = new Set();
  try {
    if (kind === "sheet") text = new Translator(Object.keys(FEATURES)).sheet(text);
    READERS[kind](text, (feature, at, prefixes) => {
      const browsers = feature && !seen.has(feature) ? lacking(feature, prefixes, kind === "bundle") : [];
      if (browsers.length) report(feature, at, browsers);
      if (browsers.length && kind === "bundle") seen.add(feature);
    });
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    report("syntax", error.pos ?? 0, [error.message]);
  }
}
console.log(JSON.stringify(findings));
