// The picture on the board: sky, terraces, road, spaces, and the University standing on its head.
import { night } from "./night.js";

const GREENS = ["#8FD07A", "#9DD884", "#AADF8F", "#B7E59B"];
export const place = ({ x, y }, more = "") => `transform="translate(${x.toFixed(1)} ${y.toFixed(1)}) ${more}"`;

export const EXAM_CARD = `<rect x="-13" y="-17" width="26" height="34" rx="5" class="line" fill="var(--plum)"/>
  <use href="#mortarboard" x="-11" y="-8" width="22" height="16"/>`;

export function scenery(route, yellow) {
  const road = "M" + route.line.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L");
  const spaces = route.spots.slice(1, -1).map((spot, n) => space(spot, n + 1, route.radius, yellow.includes(n + 1)));
  return `<g class="young-only">${sky(route)}${hill(route)}
    <path d="${road}" class="road" stroke="#6DB565" stroke-width="${route.radius * 2 + 14}" transform="translate(0 5)"/>
    <path d="${road}" class="road" stroke="#F6E3B8" stroke-width="${route.radius * 2 + 12}"/>
    ${plants(route)}</g><g class="plain-only">${night(route)}
    <path d="${road}" class="road" stroke="var(--ink)" stroke-width="16"/>
    <path d="${road}" class="road" stroke="var(--gold)" stroke-width="3"/></g>
    ${spaces.join("")}${start(route.spots[0])}${university(route.spots.at(-1))}`;
}

function sky({ width, height, levels }) {
  const top = levels.at(-1);
  const cloud = (x, y, size) => `<g ${place({ x, y }, `scale(${size})`)}><path class="cloud" fill="#fff"
    d="M-46 14a15 15 0 0 1 4-29 23 23 0 0 1 43-9 18 18 0 0 1 29 10 14 14 0 0 1 8 28z"/></g>`;
  const rays = Array.from({ length: 10 }, (_, n) => `<path d="M0-38v-9" transform="rotate(${n * 36})"/>`);
  return `<rect width="${width}" height="${height}" fill="#CDEBFF"/>
    <g ${place({ x: width * 0.36, y: 60 })} stroke="var(--gold)" stroke-width="6" stroke-linecap="round">${rays.join("")}
      <circle r="26" fill="var(--gold)"/><path d="M-10-5v2M10-5v2M-9 8q9 8 18 0" class="line" fill="none"/></g>
    ${cloud(width * 0.36 + 44, 88, 0.7)}${cloud(width * 0.19, 70, 0.85)}${cloud(width * 0.96, 52, 0.8)}
    <path fill="#B5DDF0" d="M0 ${top - 30}Q${width * 0.1} ${top - 110} ${width * 0.24} ${top - 50}
      Q${width * 0.36} ${top - 104} ${width * 0.56} ${top - 30}Q${width * 0.9} ${top - 120} ${width} ${top - 60}V${height}H0z"/>`;
}

function hill({ width, height, levels, gap }) {
  const top = levels.at(-1);
  const crown = `<path class="line" fill="${GREENS[3]}" d="M-6 ${top + 56}C${width * 0.04} ${top - 50} ${width * 0.2} ${top - 52} ${width * 0.42} ${top - 54}
    S${width * 0.94} ${top - 96} ${width + 6} ${top + 30}V${height + 6}H-6z"/>`;
  const terraces = levels.slice(0, -1).map((y, row) => {
    const edge = y - gap / 2;
    const lean = row % 2 ? 18 : -18;
    const green = GREENS[Math.floor((row / (levels.length - 1)) * 3)];
    return `<path fill="${green}" d="M0 ${edge + 26 + lean}Q${width * 0.1} ${edge} ${width / 2} ${edge}T${width} ${edge + 26 - lean}V${height}H0z"/>`;
  });
  return crown + terraces.reverse().join("");
}

const TREE = `<path d="M0 14V-4" class="line" stroke-width="5"/><circle cy="-14" r="16" class="line" fill="var(--teal)"/>
  <g fill="var(--coral)"><circle cx="-6" cy="-18" r="3"/><circle cx="7" cy="-12" r="3"/></g>`;
const FIR = `<path d="M0 16V6" class="line" stroke-width="5"/><path d="M0-30l12 19H7L17 7h-34l10-18h-5z" class="line" fill="#4FAE6E"/>`;
const FLOWER = `<g fill="#fff"><circle cx="-4" r="3.4"/><circle cx="4" r="3.4"/><circle cy="-4" r="3.4"/><circle cy="4" r="3.4"/></g><circle r="2.6" fill="var(--gold)"/>`;
const TUFT = `<path d="M-6 4l-2-7M0 4v-10M6 4l2-7" stroke="#5FA95C" stroke-width="2.5" stroke-linecap="round"/>`;

/** Scattered by the golden ratio, so that every screen shows the same hill. */
function plants({ width, height, line, levels, radius, spots }) {
  const top = levels.at(-1);
  const planted = [];
  const clearance = (from, points) => Math.min(...points.map(({ x, y }) => Math.hypot(x - from.x, y - from.y)));
  for (let n = 1; n < 260; n++) {
    const spot = { x: 26 + ((n * 0.7549) % 1) * (width - 52), y: top - 10 + ((n * 0.5698) % 1) * (height - top) };
    const room = Math.min(clearance(spot, line) - radius, clearance(spot, [spots.at(-1)]) - 110, clearance(spot, [spots[0]]) - 60);
    if (room < 16 || clearance(spot, planted) < 58 || (spot.y < top + 40 && Math.abs(spot.x / width - 0.5) > 0.45)) continue;
    planted.push({ ...spot, shape: room > 33 ? [TREE, FIR][n % 2] : [FLOWER, TUFT][n % 2] });
  }
  return planted.sort((a, b) => a.y - b.y).map((plant) => `<g ${place(plant)}>${plant.shape}</g>`).join("");
}

function space(spot, number, radius, isYellow) {
  const mark = isYellow ? `<g transform="rotate(10) scale(.86)">${EXAM_CARD}</g>` : `<text y="7" class="number">${number}</text>`;
  return `<g class="${isYellow ? "" : "space"}" ${place(spot)}><circle cy="4" r="${radius}" fill="var(--ink)"/>
    <circle r="${radius}" class="line" fill="var(--${isYellow ? "gold" : "white"})"/>${mark}</g>`;
}

const start = (spot) => `<g ${place(spot)}><rect x="-52" y="-28" width="104" height="68" rx="20" fill="var(--ink)"/>
  <rect x="-52" y="-32" width="104" height="68" rx="20" class="line" fill="var(--teal)"/><text y="27" class="sign">Start</text></g>`;

function university(spot) {
  const columns = [-66, -33, 33, 66].map((x) => `<rect x="${x - 8}" y="-136" width="16" height="54" fill="var(--white)"/>`);
  return `<g ${place(spot)}><ellipse cy="9" rx="104" ry="31" fill="var(--ink)"/><ellipse cy="4" rx="104" ry="31" class="line" fill="var(--plum-soft)"/>
    <g class="university line">
      <rect x="-78" y="-138" width="156" height="58" fill="var(--plum)"/>${columns.join("")}
      <path d="M-14-138v26a14 14 0 0 0 28 0v-26z" fill="var(--gold)"/>
      <rect x="-88" y="-149" width="176" height="12" rx="3" fill="var(--white)"/>
      <rect x="-99" y="-161" width="198" height="12" rx="3" fill="var(--gold-soft)"/>
      <path d="M-96-58H96L0-6z" fill="var(--coral)"/>
      <circle cy="-38" r="12" fill="var(--white)"/><path d="M0-31v-7l-5-3" fill="none" stroke-width="2.5"/>
      <rect x="-108" y="-86" width="216" height="28" rx="7" fill="var(--white)"/>
      <text y="-66" class="sign name" textLength="196" lengthAdjust="spacingAndGlyphs">University of Reversity</text>
      <g class="young-only"><path d="M96-149v50" fill="none"/><path d="M96-99l27-10-27-11z" fill="var(--teal)"/>
      <path d="M-70-161v-8M-52-161v-12" fill="none"/><circle cx="-70" cy="-173" r="6" fill="var(--rose)"/><circle cx="-52" cy="-177" r="6" fill="var(--gold)"/></g>
    </g></g>`;
}
