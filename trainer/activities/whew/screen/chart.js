// The river in the plain look: a survey chart at night. Colours are in plain.css.
import { BLEED } from "./river.js";

const GRID = 80;
const CONTOURS = [330, 250, 186, 132]; // each a band this wide along the river, of which only the rim shows

export const SLAB = "M-36 0-21-22H21L36 0 21 22H-21Z";

/** What lies under the river: the land with its contours, the cliff and the pool. */
export function chart({ width, height, path, fall }) {
  const across = width + 2 * BLEED;
  const contours = CONTOURS.map(
    (band) => `<path class="contour" stroke-width="${band}" d="${path}"/>
      <path class="level" stroke-width="${band - 3}" d="${path}"/>`,
  );
  const lines = Array.from({ length: across / GRID }, (_, n) => n * GRID - BLEED)
    .map((at) => `M${at} ${-BLEED}V${fall.top}M${-BLEED} ${at}h${across}`)
    .join("");
  const hatching = Array.from(
    { length: across / 12 },
    (_, n) => `M${n * 12 - BLEED} ${fall.top}v${16 + ((n * 17) % 38)}`,
  ).join("");
  const depths = [50, 92, 146, 212, 290].map(
    (reach) =>
      `<path class="depth" d="M${fall.x - reach * 1.5} ${fall.foot}a${reach * 1.5} ${reach * 0.42} 0 0 0 ${reach * 3} 0"/>`,
  );
  const strip = (name, top, tall) =>
    `<rect class="${name}" x="${-BLEED}" y="${top}" width="${across}" height="${tall}"/>`;
  return `${strip("land", -BLEED, BLEED + fall.top)}${contours.join("")}<path class="grid" d="${lines}"/>
    ${strip("pool", fall.top, height + BLEED)}${depths.join("")}
    ${strip("scarp", fall.top, fall.foot - fall.top)}<path class="hatching" d="M${-BLEED} ${fall.top}h${across}${hatching}"/>
    ${rose(width - 38, fall.top - 48)}`;
}

function rose(x, y) {
  return `<g class="rose" transform="translate(${x} ${y})"><circle r="19"/>
    <path d="M0-29 5-5 26 0 5 5 0 26-5 5-26 0-5-5Z"/><path class="north" d="M0-29 5-5 0 0-5-5Z"/></g>`;
}
