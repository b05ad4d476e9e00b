// The hill in the plain look: a mountain at night, with its terraces drawn as contours.

const SLOPES = ["#222e4f", "#27345a", "#2c3a64", "#33426e"];
const fraction = (n, step) => (n * step) % 1; // irrational steps scatter evenly, the same on every screen

export function night(route) {
  return `<rect width="${route.width}" height="${route.height}" fill="var(--ink)"/>
    ${stars(route)}${ranges(route)}${slopes(route)}`;
}

function stars({ width, levels }) {
  const sky = levels.at(-1) - 50;
  const each = Array.from({ length: 46 }, (_, n) => {
    const [x, y] = [fraction(n + 1, 0.7549) * width, fraction(n * n + 1, 0.5698) * sky];
    return `<circle cx="${x.toFixed(1)}" cy="${y.toFixed(1)}" r="${n % 5 ? 1 : 1.8}" opacity="${n % 3 ? 0.45 : 0.9}"/>`;
  });
  return `<g fill="#fff">${each.join("")}</g>
    <path transform="translate(${width * 0.3} 28)" fill="var(--gold)" d="M0 0a24 24 0 1 0 23 31A19 19 0 0 1 0 0z"/>`;
}

function ranges({ width, height, levels }) {
  const foot = levels.at(-1);
  const range = (heights, fill) => {
    const peaks = heights.map((tall, n) => `${(n * width) / (heights.length - 1)} ${foot - tall}`);
    return `<path fill="${fill}" d="M${peaks.join("L")}V${height}H0z"/>`;
  };
  return (
    range([70, 128, 84, 108, 66, 96, 142, 90, 112, 76, 132, 92], "#1b2540") +
    range([30, 62, 96, 54, 78, 48, 88, 60, 40, 84], "#222e4f")
  );
}

function slopes({ width, height, levels, gap }) {
  const terraces = levels.map((y, row) => {
    const edge = y - (row === levels.length - 1 ? 56 : gap / 2);
    const ridge = Array.from({ length: 13 }, (_, n) => {
      const droop = (Math.abs(n - 6) / 6) ** 4 * 46;
      return `${-4 + (n * (width + 8)) / 12} ${(edge + droop + fraction(n + row * 5, 0.618) * 14 - 7).toFixed(1)}`;
    });
    const fill = SLOPES[Math.round((row / (levels.length - 1)) * (SLOPES.length - 1))];
    return `<path fill="${fill}" stroke="var(--slate)" stroke-width="1.2" d="M${ridge.join("L")}V${height + 4}H-4z"/>`;
  });
  return terraces.reverse().join("");
}
