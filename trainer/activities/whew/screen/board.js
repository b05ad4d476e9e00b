// <whew-board board="{…}" pawns="[…]">: draws the river once, then walks each pawn to its stone.
import { calm, figure } from "../pieces.js";
import { layOut } from "./river.js";
import { scenery } from "./scenery.js";

const HOP_MS = 260;
const WAIT_FOR_DIE_MS = 650;
const SPLASH = `<ellipse class="ring" rx="34" ry="14"/>${[-70, -42, -14, 14, 42, 70]
  .map((turn) => `<g transform="rotate(${turn})"><path class="drop" d="M0-14c-9-13-7-21 0-21s9 8 0 21z"/></g>`)
  .join("")}`;

const placed = ({ x, y, size }, lift = 0) => `translate(${x}px, ${y - lift}px) scale(${size})`;
const pause = (ms) => new Promise((done) => setTimeout(done, ms));

class WhewBoard extends HTMLElement {
  static observedAttributes = ["pawns"];
  shown = [];

  connectedCallback() {
    if (this.layout) return;
    this.board = JSON.parse(this.getAttribute("board"));
    this.layout = layOut(this.board);
    this.innerHTML = `<svg viewBox="0 0 ${this.layout.width} ${this.layout.height}" aria-hidden="true">
      ${scenery(this.layout, this.board)}<g class="pawns"></g></svg>`;
    this.layer = this.querySelector(".pawns");
    this.catchUp();
  }

  attributeChangedCallback() {
    if (this.layout) this.catchUp();
  }

  /** Changes that arrive during a walk wait for it, and are then walked together. */
  async catchUp() {
    if (this.hasAttribute("data-now-moving")) return;
    this.setAttribute("data-now-moving", "");
    let source;
    while (source !== this.getAttribute("pawns")) {
      source = this.getAttribute("pawns");
      const wanted = JSON.parse(source);
      if (this.shown.length === wanted.length && !calm() && !document.hidden) await this.walk(wanted);
      this.draw(wanted);
    }
    this.removeAttribute("data-now-moving");
  }

  async walk(wanted) {
    const newlyCaught = wanted.filter(({ seat, caught }) => caught && !this.shown[seat].caught);
    newlyCaught.forEach(({ seat }) => this.splash(this.spot(seat)));
    const movers = wanted.filter(({ seat, space }) => space > this.shown[seat].space);
    if (movers.length) await pause(WAIT_FOR_DIE_MS);
    for (const pawn of movers.sort((a, b) => a.order - b.order)) {
      const { seat, space, pulled, out } = pawn;
      const node = this.nodes[seat];
      this.layer.append(node);
      const last = Math.min(space, this.board.last + 1);
      if (pulled) await this.leap(seat, { space }, 750, 110);
      while (this.shown[seat].space < last) await this.leap(seat, { space: this.shown[seat].space + 1 }, HOP_MS, 34);
      if (out) await this.fall(seat);
      await pause(200);
    }
  }

  async leap(seat, change, duration, height) {
    const from = this.spot(seat);
    Object.assign(this.shown[seat], change);
    const to = this.spot(seat);
    const top = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, size: 1.08 };
    await this.play(seat, duration, [
      { transform: placed(from), easing: "ease-out" },
      { transform: placed(top, height), easing: "ease-in" },
      { transform: placed(to) },
    ]);
    const stone = this.querySelector(`[data-space="${this.shown[seat].space}"]`);
    stone?.animate({ transform: ["none", "translateY(4px)", "none"] }, 240);
    this.sound("move");
  }

  async fall(seat) {
    const { x, foot } = this.layout.fall;
    const pool = { x, y: foot + 26, size: 0.9 };
    await this.play(seat, 600, [
      { transform: placed(this.spot(seat)), easing: "ease-in" },
      { transform: `${placed(pool)} rotate(-50deg)` },
    ]);
    this.splash(pool);
    this.shown[seat].out = true;
    this.nodes[seat].classList.add("afloat");
    await this.play(seat, 900, [{ transform: placed(pool), easing: "ease-out" }, { transform: placed(this.spot(seat)) }]);
  }

  play(seat, duration, frames) {
    this.nodes[seat].style.transform = frames.at(-1).transform;
    this.nodes[seat].animate(frames, duration);
    return pause(duration); // an animation's own promise never settles in a hidden tab
  }

  splash({ x, y }) {
    this.firstChild.insertAdjacentHTML("beforeend", `<g class="splash" transform="translate(${x} ${y})">${SPLASH}</g>`);
    const splash = this.firstChild.lastChild;
    setTimeout(() => splash.remove(), 1600);
    this.sound("splash");
  }

  sound(name) {
    this.dispatchEvent(new CustomEvent("stage:sound", { bubbles: true, detail: name }));
  }

  /** Where a pawn's feet go. Pawns that share a stone stand side by side. */
  spot(seat) {
    const { raft, stones, fall } = this.layout;
    const { space, out } = this.shown[seat];
    if (out) return { x: fall.x - 130 - seat * 76, y: fall.foot + 56, size: 0.9 };
    const onStone = (pawn) => Math.min(pawn.space, this.board.last + 1);
    const crowd = this.shown.filter((pawn) => !pawn.out && onStone(pawn) === onStone({ space }));
    const brink = { x: fall.x + 8, y: fall.top - 20 };
    const centre = space > this.board.last ? brink : (stones[space - this.board.start - 1] ?? raft);
    const across = crowd.length > 3 ? Math.ceil(crowd.length / 2) : crowd.length;
    const place = crowd.indexOf(this.shown[seat]);
    const row = crowd.length > 3 ? (place < across ? -1 : 1) : 0;
    const gap = centre === raft || across < 3 ? 42 : 32;
    return {
      x: centre.x + ((place % across) - (across - 1) / 2) * gap + row * 6,
      y: centre.y + 8 + row * 18,
      size: [1, 1, 0.92, 0.86][crowd.length] ?? 0.76,
    };
  }

  draw(wanted) {
    const cast = wanted.map(({ animal, wears, colour }) => `${animal} ${wears} ${colour}`).join();
    if (cast !== this.cast) {
      this.cast = cast;
      this.layer.innerHTML = wanted.map(pawnDrawing).join("");
      this.nodes = [...this.layer.children];
    }
    this.shown = wanted;
    const spots = wanted.map(({ seat }) => ({ seat, ...this.spot(seat) }));
    spots.sort((a, b) => a.y - b.y).forEach((spot, depth) => {
      const node = this.nodes[spot.seat];
      node.style.transform = placed(spot);
      node.classList.toggle("afloat", wanted[spot.seat].out);
      node.classList.toggle("has-turn", wanted[spot.seat].turn);
      if (this.layer.children[depth] !== node) this.layer.insertBefore(node, this.layer.children[depth]);
    });
  }
}

const pawnDrawing = (pawn) => `<g class="walker is-${pawn.colour}">
  <ellipse class="halo" cy="-2" rx="31" ry="13"/>
  <g class="standing">${figure(pawn, "pawn", -31, -76, 62)}</g>
  <g class="floating"><ellipse class="float inked" cy="-8" rx="33" ry="15"/>
    <path class="float-stripe" d="M-19-4l-5 7M19-4l5 7M0-1v7"/>
    ${figure(pawn, "face", -26, -52, 52)}</g></g>`;

customElements.define("whew-board", WhewBoard);

// <whew-pencil for="id"> flies to the pad with that id, and follows it when the page reflows.
class WhewPencil extends HTMLElement {
  static observedAttributes = ["for"];
  watcher = new ResizeObserver(() => this.fly());

  connectedCallback() {
    this.watcher.observe(this.parentElement);
  }

  disconnectedCallback() {
    this.watcher.disconnect();
  }

  attributeChangedCallback() {
    requestAnimationFrame(() => this.fly());
  }

  fly() {
    const pad = this.parentElement?.querySelector(`[data-pad="${this.getAttribute("for")}"]`);
    if (!pad) return;
    this.firstElementChild.style.transform = `translate(${pad.offsetLeft + pad.offsetWidth}px, ${pad.offsetTop + pad.offsetHeight}px)`;
  }
}
customElements.define("whew-pencil", WhewPencil);
