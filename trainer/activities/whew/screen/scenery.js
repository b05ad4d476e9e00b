// The painted board: meadow, river, stepping stones, cliff and lagoon. Colours are in whew.css.
import { chart, SLAB } from "./chart.js";
import { BLEED, ROW_GAP } from "./river.js";

const COLOURS = ["yellow", "red", "blue", "orange", "green", "purple"];

// Each colour has a shape, for pupils who cannot tell the colours apart.
const SHAPES = {
  yellow: "M0-9 2.7-3.2 9-2.5 4.3 1.8 5.6 8 0 4.9-5.6 8-4.3 1.8-9-2.5-2.7-3.200Z",
  red: "M0 8C-14-2-5-12 0-4 5-12 14-2 0 8Z",
  blue: "M-7.5 0a7.5 7.5 0 1 0 15 0 7.5 7.5 0 1 0-15 0Z",
  orange: "M0-8 8.5 7H-8.500Z",
  green: "M-6.5-6.500h13v13h-13Z",
  purple: "M0-9 8 0 0 9-8 0Z",
};

const PLAIN_SHAPES = { ...SHAPES, red: "M-3-8h6v5h5v6H3v5h-6V3h-5v-6h5Z" }; // a cross for the heart

const PEBBLES = [
  "M-34 0C-35-15-19-24 0-24S35-16 34-1 20 21 0 21-33 14-34 0Z",
  "M-34-3C-32-18-14-25 4-23S36-12 34 2 16 22-4 21-36 11-34-3Z",
  "M-33 2C-37-12-22-23-3-24S33-18 34-4 24 20 3 21-30 14-33 2Z",
];

const at = (x, y, drawing, scale = 1) =>
  `<g transform="translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${scale})">${drawing}</g>`;

const young = (drawing) => `<g class="young-only">${drawing}</g>`;
const plain = (drawing) => `<g class="plain-only">${drawing}</g>`;

const TREE = `<ellipse class="shade" cy="2" rx="20" ry="6"/><path class="wood inked" d="M-4 2v-20h8v20z"/>
  <path class="leaves inked" d="M-16-14a13 13 0 0 1-3-24 19 19 0 0 1 37-1 13 13 0 0 1-1 25z"/>
  <circle class="fruit" cx="-8" cy="-28" r="3"/><circle class="fruit" cx="6" cy="-40" r="3"/>
  <circle class="fruit" cx="13" cy="-24" r="3"/>`;
const PINE = `<ellipse class="shade" cy="2" rx="17" ry="5"/><path class="wood inked" d="M-4 2v-12h8v12z"/>
  <path class="needles inked" d="M0-54 14-31H8L20-9h-40l12-22h-6z"/>`;
const FLOWER = `<path class="petals" d="M0-7a3.5 3.5 0 0 1 4 4 3.5 3.5 0 0 1 0 7 3.5 3.5 0 0 1-8 0 3.5 3.5 0 0 1 0-7 3.5 3.5 0 0 1 4-4z"/>
  <circle class="pollen" r="2.6"/>`;
const TUFT = `<path class="tuft" d="M-6 3-9-4M0 3v-10M6 3 9-4"/>`;
const REEDS = `<path class="stalk" d="M-5 4-9-16M3 4 5-22M9 4l7-14"/>
  <path class="bulrush" d="M-9-16l-1.5-8M5-22l.8-9"/>`;
const TOADSTOOL = `<path class="petals inked thin" d="M-3 3v-8h6v8z"/>
  <path class="fruit inked thin" d="M-11-4a11 11 0 0 1 22 0z"/><circle class="petals" cx="-3" cy="-9" r="2"/>`;
const LILY = `<path class="leaves inked thin" d="M0 0 15-5a17 9 0 1 0 1 8z"/>${at(-5, -4, FLOWER, 0.9)}`;

export function scenery(layout, board) {
  const shapes = COLOURS.map(
    (colour) => `<g id="whew-${colour}"><path style="display:var(--young,inline)" d="${SHAPES[colour]}"/>
      <path style="display:var(--plain,none)" d="${PLAIN_SHAPES[colour]}"/></g>`,
  );
  return [
    `<defs>${shapes.join("")}</defs>`,
    young(lagoon(layout) + meadow(layout)),
    plain(chart(layout)),
    river(layout),
    young(plants(layout) + rainbow(layout)),
    waterfall(layout),
    raft(layout, board),
    ...layout.stones.map((stone) => steppingStone(stone, board)),
  ].join("");
}

function lagoon({ width, height, fall }) {
  const waves = Array.from({ length: width / 80 }, (_, n) =>
    at(30 + n * 80, fall.foot + 22 + ((n * 17) % 38), `<path class="wave" d="M0 0q6 6 12 0 6 6 12 0"/>`),
  );
  return `<rect class="lagoon" x="${-BLEED}" y="${fall.top}" width="${width + 2 * BLEED}" height="${height}"/>
    ${waves.join("")}${at(46, fall.foot + 46, LILY)}${at(width - 30, fall.foot + 54, LILY, 0.8)}`;
}

function meadow({ width, fall }) {
  const bumps = (size, depth) => `q${size / 2} ${depth} ${size} 0`.repeat((width + 2 * BLEED) / size + 1);
  const cracks = Array.from({ length: width / 60 }, (_, n) =>
    at(20 + n * 60, fall.top + 22 + ((n * 13) % 24), `<path class="crack" d="M0 0h${14 + ((n * 7) % 16)}"/>`),
  );
  return `<path class="cliff inked" d="M${-BLEED} ${fall.foot - 4}${bumps(88, 14)}V0H${-BLEED}z"/>${cracks.join("")}
    <path class="meadow inked" d="M${-BLEED} ${fall.top - 4}${bumps(44, 18)}V${-BLEED}H${-BLEED}z"/>`;
}

function river({ path }) {
  return ["sand", "edge", "water", "deep", "current"]
    .map((layer) => `<path class="river-${layer}" d="${path}"/>`)
    .join("");
}

function plants({ width, rows, fall }) {
  const small = [FLOWER, TUFT, FLOWER, TOADSTOOL, TUFT, REEDS, FLOWER, TUFT];
  const drawn = [];
  for (let strip = 0; strip <= rows; strip++) {
    const y = Math.min(33 + strip * ROW_GAP, fall.top - 12);
    for (let n = 0; 200 + n * 62 < width - 215; n++) {
      const plant = small[(n + strip * 3) % small.length];
      drawn.push(at(200 + n * 62 + ((n * 23) % 19), y + ((n * 5) % 9) - 4, plant));
    }
  }
  const corners = [
    at(width - 30, fall.top - 24, PINE),
    at(width - 50, fall.top - 88, TREE, 0.9),
    at(24, fall.top - 14, PINE, 0.85),
    ...(rows === 3 ? [at(34, 216, TREE, 0.9), at(76, 196, PINE, 0.7)] : []),
  ];
  return drawn.join("") + corners.join("");
}

function rainbow({ fall }) {
  const bands = ["red", "yellow", "green", "blue"].map((colour, n) => {
    const radius = 50 - n * 6;
    return `<path class="band is-${colour}" d="M${-radius} 0a${radius} ${radius} 0 0 1 ${radius * 2} 0"/>`;
  });
  const mist = `<path class="foam inked thin" d="M20 10a9 9 0 0 1 4-16 12 12 0 0 1 22-3 10 10 0 0 1 12 19z"/>`;
  return at(fall.x + 60, fall.foot + 4, bands.join("") + mist);
}

function waterfall({ fall }) {
  const drop = fall.foot - fall.top + 26;
  const streams = [-32, -16, 0, 16, 32].map(
    (x, n) => `<path class="stream" style="animation-delay:${-n * 0.37}s" d="M${x} -14V${drop - 12}"/>`,
  );
  const foam = [-56, 56, -34, 34, -12, 12].map(
    (x, n) => `<circle class="foam inked thin" style="animation-delay:${-n * 0.3}s" cx="${x}"
      cy="${drop - 8 + (n >> 1) * 3}" r="${13 + (n >> 1) * 3}"/>`,
  );
  const sheet = `<path class="falling" d="M-45-12h90l4 ${drop}h-98z"/>
    <path class="bank" d="M-46.5-12l-4 ${drop}M46.5-12l4 ${drop}"/>`;
  return at(fall.x, fall.top, sheet + streams.join("") + young(foam.join("")));
}

function raft({ raft: { x, y } }, board) {
  const logs = [-28, -13, 2, 17].map(
    (top) => `<rect class="wood inked" x="-62" y="${top}" width="124" height="15" rx="7.5"/>`,
  );
  const label = board.start ? "short start" : "start";
  const half = board.start ? 56 : 34;
  const sign = `<rect class="sign inked" x="${-half}" y="28" width="${half * 2}" height="26" rx="9"/>
    <text y="47">${label}</text>`;
  return at(x, y, `${logs.join("")}<path class="rope" d="M-44-27v58M44-27v58"/>${sign}`);
}

function steppingStone({ x, y, space }, board) {
  const colour = space > board.coloured ? "white" : COLOURS[(space - 1) % COLOURS.length];
  const pebble = PEBBLES[space % PEBBLES.length];
  const mark = (shapes) => (shapes[colour] ? at(-13, 0, `<path class="mark" d="${shapes[colour]}"/>`, 0.95) : "");
  const block = (outline) =>
    `<path class="side inked" transform="translate(0 7)" d="${outline}"/><path class="top inked" d="${outline}"/>`;
  const shine = `<path class="shine" d="M-24-10q6-7 16-8"/>`;
  return at(
    x,
    y,
    `<g class="stone is-${colour}" data-space="${space}">
      ${young(`<ellipse class="ripple" cy="9" rx="40" ry="25"/>${block(pebble)}${shine}${mark(SHAPES)}`)}
      ${plain(block(SLAB) + mark(PLAIN_SHAPES))}<text x="${SHAPES[colour] ? 11 : 0}" y="7">${space}</text></g>`,
  );
}
