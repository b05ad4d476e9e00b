// Rewrites a style sheet for a browser that lacks some of the CSS in it. What only a script can know
// (a container's size, what an element holds) is left to attributes, which styles.js keeps true.

// How to ask a browser for each thing that can be translated.
export const FEATURES = {
  containers: "container-type: size",
  has: "selector(:has(a))",
  transforms: "rotate: 1deg",
  mixing: "color: color-mix(in srgb, red, red)",
  dvh: "height: 1dvh",
};

const STRING = String.raw`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`;
const MOVES = { translate: "0", rotate: "0deg", scale: "1" }; // in the order that they apply
// Stands before the translated sheets.
export const BASE = `:root { --cqw: 1vw; --cqh: 1vh; }
${Object.keys(MOVES).map((move) => `@property --${move} { syntax: "*"; inherits: false; }`).join("\n")}`;

// Gives each character that is outside brackets and strings, and each bracket that closes the outermost.
function* outside(text) {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(new RegExp(`${STRING}|[^]`, "g"))) {
    if (")]}".includes(token)) depth--;
    if (!depth) yield [token, index];
    if ("([{".includes(token)) depth++;
  }
}

function split(text, separator) {
  const cuts = [...outside(text)].filter(([token]) => separator.test(token)).map(([, at]) => at);
  return [-1, ...cuts].map((at, n) => text.slice(at + 1, cuts[n]).trim()).filter(Boolean);
}

function* rulesOf(text) {
  let start = 0;
  let open = 0;
  for (const [token, at] of outside(text)) {
    if (token === "{") open = at;
    if (token !== "}") continue;
    yield [text.slice(start, open).trim(), text.slice(open + 1, at)];
    start = at + 1;
  }
}

function sizeTest(text) {
  const either = text.split(" or ");
  if (either.length > 1) return either.map(sizeTest).reduce((a, b) => (box) => a(box) || b(box));
  const both = text.split(" and ");
  if (both.length > 1) return both.map(sizeTest).reduce((a, b) => (box) => a(box) && b(box));
  if (text === "(orientation: portrait)") return (box) => box.height >= box.width;
  if (text === "(orientation: landscape)") return (box) => box.height < box.width;
  const [, end, side, limit] = text.match(/^\((min|max)-(width|height|aspect-ratio): ([\d.]+)(?:px)?\)$/) ?? [];
  if (!end) throw new SyntaxError(`Older browsers cannot be given the container query ${text}`);
  const measure = (box) => box[side] ?? box.width / box.height;
  return (box) => (end === "min" ? measure(box) >= Number(limit) : measure(box) <= Number(limit));
}

function withTransform(declarations, inKeyframes) {
  const own = {};
  const kept = declarations.flatMap(([name, value]) => {
    if (name.startsWith("transition")) return [[name, value.replace(/\b(translate|rotate|scale)\b/g, "transform")]];
    if (!(name in MOVES)) return [[name, value]];
    own[name] = `${name}(${value === "none" ? MOVES[name] : split(value, /\s/).join(", ")})`;
    return inKeyframes ? [] : [[`--${name}`, own[name]]];
  });
  if (!Object.keys(own).length) return kept;
  const steps = Object.entries(MOVES).map(([move, still]) => (inKeyframes && own[move]) || `var(--${move}, ${move}(${still}))`);
  return [...kept, ["transform", steps.join(" ")]];
}

export class Translator {
  containers = []; // { selector, name, hasHeight }
  queries = []; // { name, needsHeight, test }; a container lists the numbers that it meets in data-now-meets
  holdings = []; // { subject, held }; an element lists the numbers that are true of it in data-now-has

  // `lacks` has the names, from FEATURES, of what to do without.
  constructor(lacks) {
    this.lacks = new Set(lacks);
  }

  // Every rule stays on its line.
  sheet(text) {
    const comments = new RegExp(String.raw`(${STRING})|/\*[^]*?\*/`, "g");
    return this.#rules(text.replace(comments, (all, string) => string ?? all.replace(/[^\n]/g, "")));
  }

  #rules(text, { within = "", inKeyframes = false, nested = false } = {}) {
    let from = 0;
    let written = "";
    for (const [head, body] of rulesOf(text)) {
      const at = text.indexOf(head, from);
      written += "\n".repeat(Math.max(0, text.slice(0, at).split("\n").length - written.split("\n").length));
      from = text.indexOf(body, at + head.length) + body.length;
      if (head.startsWith("@container") && this.lacks.has("containers")) {
        written += this.#rules(body, { within: within + this.#query(head), nested: true });
      } else if (/^@(container|media|supports|keyframes)/.test(head)) {
        written += `${head} {${this.#rules(body, { within, inKeyframes: head.startsWith("@keyframes"), nested: true })}}`;
      } else {
        const selector = head.startsWith("@") || inKeyframes ? head : this.#selectors(head, within);
        written += `${selector} { ${this.#block(body, nested ? null : selector, inKeyframes)} }`;
      }
    }
    return written;
  }

  #query(head) {
    const [, name, condition] = head.match(/^@container\s*([\w-]*)\s*(.*)$/s);
    const n = this.queries.push({ name, needsHeight: /height|aspect|orient/.test(condition), test: sizeTest(condition) }) - 1;
    // The nearest container decides. :where() adds no specificity.
    const met = `[data-now-meets~="${n}"]`;
    return `:where(${met} *):where(:not(${met} [data-now-meets~="not-${n}"] *))`;
  }

  #selectors(list, within) {
    const one = (selector) => (this.lacks.has("has") ? this.#withoutHas(selector) : selector).replace(/(::[\w-]+)?$/, `${within}$1`);
    return split(list, /,/).map(one).join(", ");
  }

  #withoutHas(selector) {
    const at = selector.indexOf(":has(");
    if (at < 0) return selector;
    const [, end] = [...outside(selector.slice(at))].find(([token]) => token === ")");
    const held = split(selector.slice(at + 5, at + end), /,/);
    const subject = split(`${selector.slice(0, at)}:`, /[\s>+~]/).at(-1).match(/^[\w.#-]*/)[0] || "*";
    const same = this.holdings.findIndex((one) => one.subject === subject && String(one.held) === String(held));
    const n = same < 0 ? this.holdings.push({ subject, held }) - 1 : same;
    // The :not() is true of anything, and gives the specificity that :has() would.
    const marked = `:where([data-now-has~="${n}"]):not(:is(${held.map((one) => `* ${one}`).join(", ")}):not(*))`;
    return this.#withoutHas(selector.slice(0, at) + marked + selector.slice(at + end + 1));
  }

  #block(body, selector, inKeyframes) {
    let declarations = split(body, /;/).map((one) => one.match(/^([^:]*):?\s*(.*)$/s).slice(1));
    if (this.lacks.has("containers")) declarations = declarations.flatMap((one) => this.#withoutContainer(one, selector));
    if (this.lacks.has("transforms")) declarations = withTransform(declarations, inKeyframes);
    return declarations.map(([name, value]) => `${name}: ${this.#value(name, value)};`).join(" ");
  }

  #withoutContainer([property, value], selector) {
    if (!selector || !["container", "container-type"].includes(property)) return [[property, value]];
    const [type, name = ""] = split(value, /\//).reverse();
    this.containers.push({ selector, name, hasHeight: type === "size" });
    return type === "size" ? [["contain", "size"]] : [["min-width", "0"]];
  }

  #value(name, value) {
    if (this.lacks.has("dvh")) value = value.replace(/(\d)dvh\b/g, "$1vh");
    if (this.lacks.has("containers")) {
      const unit = (side) => (side === "min" ? "min(var(--cqw), var(--cqh))" : `var(--cq${side})`);
      value = value.replace(/(-?[\d.]+)cq(w|h|min)\b/g, (_, size, side) => `calc(${size} * ${unit(side)})`);
    }
    if (this.lacks.has("mixing") && name === "background") {
      const veiled = (_, colour, share) => `linear-gradient(rgb(255 255 255 / ${100 - share}%) 0 0) ${colour}`;
      value = value.replace(/^color-mix\(in srgb, (.+) (\d+)%, (?:white|#fff)\)$/, veiled);
    }
    return value;
  }
}
