// <backwords-board board='{"spaces", "yellow"}' play='{"pawns", "active", "targets", "gifts", "id"}'>
// A tap on a glowing space presses the button with the same data-direction, which the keyboard can reach too.
import { calm, figure } from "../pieces.js";
import { layOut } from "./route.js";
import { EXAM_CARD, place, scenery } from "./scenery.js";

const HOP_MS = 190;
const LONGEST_WALK = 6; // anything further is a catch-up after a lost connection
const at = ({ x, y }, scale = 1) => `translate(${x}px, ${y}px) scale(${scale})`;

class BackwordsBoard extends HTMLElement {
  static observedAttributes = ["board", "play"];

  connectedCallback() {
    this.onclick = ({ target }) => {
      const direction = target.closest("[data-target]")?.dataset.target;
      this.closest(".backwords").querySelector(`[data-direction="${direction}"]`)?.click();
    };
    this.watcher = new ResizeObserver(() => this.draw());
    this.watcher.observe(this);
  }

  disconnectedCallback() {
    this.watcher.disconnect();
  }

  attributeChangedCallback(name) {
    if (this.route) name === "board" ? this.draw() : this.update();
  }

  read(name) {
    return JSON.parse(this.getAttribute(name));
  }

  draw() {
    if (!this.clientWidth || !this.clientHeight) return;
    const { spaces, yellow } = this.read("board");
    const route = (this.route = layOut(spaces, this.clientWidth / this.clientHeight));
    const box = `viewBox="0 0 ${route.width} ${route.height}" aria-hidden="true"`;
    // The hill is a picture of its own, so that a hopping pawn does not redraw it.
    this.innerHTML = `<svg ${box}>${scenery(route, yellow)}</svg><svg ${box}><g></g><g></g><g></g></svg>`;
    [this.glows, this.pieces, this.signs] = this.lastChild.children;
    this.pawns = [];
    this.shownGifts = this.read("play").id;
    this.update();
  }

  update() {
    const play = this.read("play");
    const walks = play.pawns.map((pawn, seat) => this.stand(seat, play));
    const lifted = this.pawns[play.active]?.node;
    if (lifted && lifted !== this.pieces.lastChild) this.pieces.append(lifted);
    this.showTargets(play.targets);
    if (play.id !== this.shownGifts && !calm()) {
      play.gifts.forEach((gift, n) => this.fly(gift, Math.max(...walks) + n * 250));
    }
    this.shownGifts = play.id;
  }

  /** Puts a pawn on its space, and says how many milliseconds it will take to get there. */
  stand(seat, { pawns, active }) {
    const { space } = pawns[seat];
    const pawn = (this.pawns[seat] ??= this.newPawn(seat));
    const drawing = figure(pawns[seat], "pawn", -30, -66, 60);
    if (drawing !== pawn.drawing) pawn.node.firstChild.innerHTML = drawing;
    pawn.node.classList.toggle("active", seat === active);
    const [from, left] = [pawn.space, pawn.spot];
    Object.assign(pawn, { space, drawing, spot: this.roomFor(seat, pawns) });
    pawn.node.style.transform = at(pawn.spot, pawn.spot.scale);
    const hops = Math.abs(space - from);
    if (!hops || hops > LONGEST_WALK || calm()) return 0;
    const way = Math.sign(space - from);
    const stops = [left, ...Array.from({ length: hops - 1 }, (_, n) => this.route.spots[from + way * (n + 1)]), pawn.spot];
    const frames = stops.flatMap((stop, n) => {
      const next = stops[n + 1];
      const landed = { transform: at(stop, stop.scale), easing: "ease-out" };
      if (!next) return [landed];
      return [landed, { transform: at({ x: (stop.x + next.x) / 2, y: (stop.y + next.y) / 2 - 30 }, 1.08), easing: "ease-in" }];
    });
    pawn.node.animate(frames, hops * HOP_MS);
    for (let hop = 1; hop <= hops; hop++) setTimeout(() => this.sound("move"), hop * HOP_MS);
    return hops * HOP_MS;
  }

  newPawn(seat) {
    this.pieces.insertAdjacentHTML("beforeend", `<g class="piece seat-${seat}"><g></g></g>`);
    return { node: this.pieces.lastChild };
  }

  /** Pawns that share a space stand shoulder to shoulder. */
  roomFor(seat, pawns) {
    const { space } = pawns[seat];
    const { x, y } = this.route.spots[space];
    const crowd = pawns.flatMap((pawn, other) => (pawn.space === space ? [other] : []));
    const rank = crowd.indexOf(seat);
    if (space === this.route.spots.length - 1) {
      return { x: x + (rank % 2 ? 1 : -1) * (40 + 17 * (rank >> 1)), y: y + 16, scale: 0.85 };
    }
    const shoulder = Math.min(36, (space === 0 ? 92 : 56) / Math.max(1, crowd.length - 1), space === 0 ? 36 : 28);
    const offset = (rank - (crowd.length - 1) / 2) * shoulder;
    return { x: x + offset, y: y - (space === 0 ? 6 : 0), scale: crowd.length > 1 ? 0.85 : 1 };
  }

  showTargets(targets) {
    const wanted = JSON.stringify(targets);
    if (this.glows.dataset.shown === wanted) return;
    this.glows.dataset.shown = wanted;
    const { spots, radius, width } = this.route;
    const reach = Math.max(radius + 14, (28 * width) / this.clientWidth); // a 56 px target at any scale
    const each = (shape) => targets.map((to) => `<g ${place(spots[to.space])} data-target="${to.direction}">${shape}</g>`).join("");
    this.glows.innerHTML = each(`<circle r="${radius + 12}" class="halo"/><circle r="${radius + 5}" class="ring"/>`);
    this.signs.innerHTML = each(`<circle r="${reach}" fill="transparent"/>
      <path class="pointer line" fill="var(--coral)" d="M-8 ${-radius - 36}h16v14h10L0 ${-radius - 2}l-18-20h10z"/>`);
  }

  fly({ giver, receiver }, delay) {
    const to = this.pawns[receiver].spot;
    const from = giver === null ? { x: this.route.width / 2, y: -30 } : this.pawns[giver].spot;
    this.lastChild.insertAdjacentHTML("beforeend", `<g opacity="0">${EXAM_CARD}</g>`);
    const card = this.lastChild.lastChild;
    const peak = { x: (from.x + to.x) / 2, y: Math.max(50, Math.min(from.y, to.y) - 90) };
    const frames = { transform: [at(from), at(peak, 2.4), at({ x: to.x, y: to.y - 24 })], opacity: [1, 1] };
    card.animate(frames, { duration: 900, delay, easing: "ease-in-out" }).onfinish = () => card.remove();
    setTimeout(() => this.sound("card"), delay);
  }

  sound(detail) {
    this.dispatchEvent(new CustomEvent("stage:sound", { bubbles: true, detail }));
  }
}
customElements.define("backwords-board", BackwordsBoard);
