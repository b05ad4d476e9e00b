// Where things lie on the board: a river that winds down the page to a waterfall.

export const ROW_GAP = 146;
const TOP = 104;
const MARGIN = 138;
export const BLEED = 1200; // the picture runs on past its frame, to fill a box of any shape

/** The short game has fewer stones, so it gets a shorter river and everything is drawn larger. */
export function layOut(board) {
  const count = board.last - board.start;
  const rows = count > 15 ? 3 : 2;
  const width = rows === 3 ? 960 : 720;
  const lastRow = TOP + ROW_GAP * (rows - 1);
  const fall = { x: width - 128, top: lastRow + 78, foot: lastRow + 140 };
  const fromLeft = rows % 2 === 1;
  const course = centreLine(width, rows, fall.x - 62);
  const source = fromLeft ? -BLEED : width + BLEED;
  const line = course.map(({ x, y }) => `L${x.toFixed(1)} ${y.toFixed(1)}`).join("");
  return {
    width,
    rows,
    fall,
    height: fall.foot + 72,
    raft: { x: fromLeft ? 142 : width - 76, y: TOP },
    stones: spaceEvenly(course, count).map((at, n) => ({ ...at, space: board.start + n + 1 })),
    path: `M${source} ${TOP}${line}Q${fall.x} ${lastRow} ${fall.x} ${fall.top - 10}`,
  };
}

function centreLine(width, rows, endX) {
  const points = [];
  for (let row = 0; row < rows; row++) {
    const rightwards = (rows - row) % 2 === 1;
    const inset = row > 0 ? MARGIN : rightwards ? 250 : 188;
    const from = rightwards ? inset : width - inset;
    const to = row === rows - 1 ? endX : rightwards ? width - MARGIN : MARGIN;
    const y = TOP + row * ROW_GAP;
    for (let step = 0; step <= 60; step++) {
      const along = step / 60;
      const sway = Math.sin(along * Math.PI) * Math.sin(along * Math.PI * rows) * 11;
      points.push({ x: from + (to - from) * along, y: y + (rightwards ? sway : -sway) });
    }
    for (let step = 1; step < 24 && row < rows - 1; step++) {
      const angle = (step / 24) * Math.PI;
      const reach = Math.sin(angle) * (ROW_GAP / 2) * (rightwards ? 1 : -1);
      points.push({ x: to + reach, y: y + (1 - Math.cos(angle)) * (ROW_GAP / 2) });
    }
  }
  return points;
}

function spaceEvenly(points, count) {
  const distances = [0];
  points.slice(1).forEach(({ x, y }, n) => {
    distances.push(distances[n] + Math.hypot(x - points[n].x, y - points[n].y));
  });
  return Array.from({ length: count }, (_, n) => {
    const wanted = (distances.at(-1) * n) / (count - 1);
    const next = Math.max(1, distances.findIndex((distance) => distance >= wanted - 0.01));
    const share = (wanted - distances[next - 1]) / (distances[next] - distances[next - 1]);
    const [a, b] = [points[next - 1], points[next]];
    return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
  });
}
