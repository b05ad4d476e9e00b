// Where the spaces lie: a road that winds up a hill, fitted to any board length and any shape of screen.

const PITCH = 62; // the least distance between spaces
const ROW_GAP = 82;
const SKY = 196; // room above the top row for the University
const FOOT = 52;
const TAPER = 0.09;

/** The smallest drawing of this shape that holds the road, so that everything is as large as it can be. */
export function layOut(spaces, aspect) {
  for (let width = 520; ; width += 12) {
    const height = width / aspect;
    const mostRows = Math.floor((height - SKY - FOOT) / ROW_GAP) + 1;
    const fewestRows = Math.max(2, Math.ceil((height - SKY - FOOT) / (ROW_GAP * 1.9)) + 1);
    for (let rows = fewestRows; rows <= mostRows; rows++) {
      const route = wind(width, height, rows);
      const road = measured(route.line);
      // Start and the University are wider than a space, and keep their neighbours further off.
      const [first, last] = [88, road.length - 140];
      const pitch = (last - first) / (spaces - 2);
      if (pitch < PITCH) continue;
      const between = Array.from({ length: spaces - 1 }, (_, n) => road.at(first + n * pitch));
      const radius = Math.min(33, pitch * 0.42, route.gap * 0.32);
      return { width, height, radius, ...route, spots: [road.at(0), ...between, road.at(road.length)] };
    }
  }
}

function wind(width, height, rows) {
  const gap = (height - SKY - FOOT) / (rows - 1);
  const levels = Array.from({ length: rows }, (_, row) => height - FOOT - row * gap);
  const inset = (row) => 44 + gap / 2 + (width * TAPER * row) / (rows - 1);
  const line = [];
  levels.forEach((y, row) => {
    const rightwards = (rows - row) % 2 === 1;
    const across = (margin) => (rightwards ? margin : width - margin);
    const from = across(row === 0 ? 72 : inset(row - 1));
    const to = row === rows - 1 ? Math.min(width * 0.72, width - 150) : width - across(inset(row));
    for (let step = 0; step <= 40; step++) {
      const along = step / 40;
      const sway = Math.sin(along * Math.PI) * Math.sin(along * Math.PI * 3) * Math.min(12, gap * 0.08);
      line.push({ x: from + (to - from) * along, y: y + (rightwards ? sway : -sway) });
    }
    for (let step = 1; row < rows - 1 && step < 16; step++) {
      const angle = (step / 16) * Math.PI;
      const bulge = (Math.sin(angle) * gap) / 2;
      line.push({ x: to + (rightwards ? bulge : -bulge), y: y - ((1 - Math.cos(angle)) * gap) / 2 });
    }
  });
  return { line, levels, gap };
}

function measured(line) {
  const distances = [0];
  for (let n = 1; n < line.length; n++) {
    distances.push(distances[n - 1] + Math.hypot(line[n].x - line[n - 1].x, line[n].y - line[n - 1].y));
  }
  return {
    length: distances.at(-1),
    at(distance) {
      const n = Math.max(1, distances.findIndex((reached) => reached >= distance));
      const share = (distance - distances[n - 1]) / (distances[n] - distances[n - 1]);
      const [a, b] = [line[n - 1], line[n]];
      return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
    },
  };
}
