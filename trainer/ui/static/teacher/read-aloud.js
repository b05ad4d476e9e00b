// <read-aloud> runs a check in the browser, so that neither a key nor the clock waits for the kernel.
// It sends all the marks each time, numbered by `turn`, until the `kept` attribute shows that they arrived.
import { notice } from "../effects.js";
import { act } from "../pieces.js";

const RIGHT = "1";
const NOT_YET = "0";
const MINUTE = 60;
const KEYS = {
  ArrowRight: "right",
  ArrowDown: "miss",
  ArrowLeft: "back",
  Backspace: "back",
  Escape: "stop",
};
const TICK_MS = 100;
const RESEND_MS = 3000;
const BOUNCE_MS = 300; // nobody reads a word of a list between the halves of a double tap
const STORAGE = "trainer-read-aloud";

class ReadAloud extends HTMLElement {
  static observedAttributes = ["kept"];

  get kept() {
    return JSON.parse(this.getAttribute("kept"));
  }

  connectedCallback() {
    this.check = this.getAttribute("check");
    this.timed = this.hasAttribute("timed");
    this.words = [...this.querySelectorAll("[data-place]")];
    this.sent = { turn: 0, at: 0 };
    const stored = JSON.parse(sessionStorage.getItem(STORAGE));
    this.adopt(
      stored?.check_id === this.check && stored.turn >= this.kept.turn ? stored : this.kept,
    );
    this.onKey = (event) => this.key(event);
    document.addEventListener("keydown", this.onKey);
    this.onclick = (event) => this.tap(event);
    this.ticker = setInterval(() => this.tick(), TICK_MS);
  }

  disconnectedCallback() {
    document.removeEventListener("keydown", this.onKey);
    clearInterval(this.ticker);
  }

  attributeChangedCallback() {
    if (this.words && this.kept.turn > this.turn) this.adopt(this.kept); // another page has marked it
  }

  adopt({ turn, marks, seconds, finish }) {
    Object.assign(this, { turn, marks, seconds, earlier: [], furthest: "" });
    const resting = marks || seconds ? "stopped" : "ready";
    this.show(finish ? "done" : this.timed && this.isOver ? "ending" : resting);
  }

  get isOver() {
    return this.seconds >= MINUTE || this.marks.length === this.words.length;
  }

  key(event) {
    const press = KEYS[event.key];
    if (!press || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!this.contains(event.target) && event.target !== document.body) return;
    event.preventDefault();
    if (!event.repeat) this.press(press);
  }

  tap({ target, timeStamp, detail }) {
    if (target.closest("[data-do]")) return this.send();
    const word = this.timed && target.closest("[data-place]");
    if (word) return this.tapWord(word);
    const press = target.closest("[data-press]")?.dataset.press;
    const isFollowing = this.timed && (press === "right" || press === "miss");
    if (!press || (detail && !isFollowing && timeStamp - this.tappedAt < BOUNCE_MS)) return;
    this.tappedAt = timeStamp;
    this.press(press);
  }

  press(name) {
    this.readClock();
    const marking = this.phase === "reading" || this.phase === "ending";
    if (name === "start") this.change(this.marks, this.timed && this.isOver ? "ending" : "reading");
    else if (name === "back" && (marking || this.phase === "done")) this.takeBack();
    else if (name === "cut") this.cut();
    else if (name === "doubt") this.show("throwing");
    else if (name === "stop" && (marking || this.phase === "throwing"))
      this.change(this.marks, "stopped");
    else if (!marking) return;
    else if (name === "whole") this.mark(this.marks.padEnd(this.words.length, RIGHT));
    else if (name === "save") this.save();
    else if (this.marks.length < this.words.length) {
      this.toggleAttribute("data-now-following", true);
      this.mark(this.marks + (name === "right" ? RIGHT : NOT_YET));
    }
  }

  // During the minute a tap is a misread word. After it, a tap is the last word read.
  tapWord(word) {
    this.readClock();
    const place = Number(word.dataset.place);
    const marks = this.marks.padEnd(place + 1, RIGHT);
    const wasAimedInTime =
      this.phase === "reading" || performance.now() - this.rangAt < 2 * BOUNCE_MS;
    word.animate([{ opacity: 0.5 }, {}], 250);
    if (wasAimedInTime) return this.mark(marks.slice(0, place) + NOT_YET + marks.slice(place + 1));
    if (this.marks.length >= this.furthest.length) this.furthest = this.marks;
    this.mark(
      (this.marks + this.furthest.slice(this.marks.length))
        .padEnd(place + 1, RIGHT)
        .slice(0, place + 1),
    );
  }

  mark(marks) {
    if (marks !== this.marks) this.earlier.push(this.marks);
    const atEnd = this.timed ? "ending" : "done";
    this.change(marks, marks.length === this.words.length ? atEnd : this.phase);
  }

  takeBack() {
    if (this.timed && this.phase === "done") return this.change(this.marks, "ending");
    if (this.phase === "done" && this.marks.length < this.words.length)
      return this.change(this.marks, "reading");
    const wasWhole = this.marks.length === this.words.length;
    const goesOn = !this.timed || (wasWhole && this.seconds < MINUTE);
    this.furthest = "";
    this.change(this.earlier.pop() ?? this.marks.slice(0, -1), goesOn ? "reading" : this.phase);
  }

  cut() {
    if (this.timed) this.change(this.marks, "ending");
    else if (this.marks) this.change(this.marks, "done");
    else notice("No word has been marked yet, so there is nothing to score.", true);
  }

  save() {
    const isTooFast = this.marks.length * MINUTE > this.getAttribute("fastest") * this.seconds;
    if (!this.marks) notice("Tap the last word that was read.", true);
    else if (this.marks.length === this.words.length && isTooFast) {
      notice(
        `Nobody reads it all in ${Math.round(this.seconds)} seconds. Tap the last word read, or press ← to go on.`,
        true,
      );
    } else this.change(this.marks, "done");
  }

  change(marks, phase) {
    this.marks = marks;
    this.turn += 1;
    this.show(phase);
    this.store();
    if (phase !== "reading" || this.sent.turn <= this.kept.turn) this.send();
  }

  readClock() {
    if (!this.timed || this.phase !== "reading") return;
    this.seconds = Math.min((performance.now() - this.startedAt) / 1000, MINUTE);
    if (this.seconds < MINUTE) return this.store();
    this.rangAt = performance.now();
    this.dispatchEvent(new CustomEvent("stage:sound", { bubbles: true, detail: "tick" }));
    this.change(this.marks, "ending");
  }

  tick() {
    this.readClock();
    const isOverdue = performance.now() - this.sent.at > RESEND_MS;
    if (isOverdue && this.timed && this.phase === "reading") this.turn += 1; // so that the time is kept too
    if (isOverdue || this.sent.turn <= this.kept.turn) this.send();
  }

  get message() {
    return {
      check_id: this.check,
      turn: this.turn,
      marks: this.marks,
      seconds: this.seconds,
      finish: this.phase === "done",
    };
  }

  store() {
    sessionStorage.setItem(STORAGE, JSON.stringify(this.message));
  }

  send() {
    if (this.turn <= this.kept.turn) return;
    this.sent = { turn: this.turn, at: performance.now() };
    act(this, "keep", this.message);
  }

  show(phase) {
    const at = this.marks.length;
    if (phase !== this.phase) {
      this.phase = phase;
      this.startedAt = performance.now() - this.seconds * 1000;
      this.setAttribute("data-now-phase", phase);
      for (const part of this.querySelectorAll("[data-in]"))
        part.hidden = !part.dataset.in.split(" ").includes(phase);
      const first =
        this.querySelector(`[data-in="${phase}"] [data-first]`) ??
        this.querySelector("section[tabindex]");
      first.focus({ preventScroll: true });
    }
    this.words.forEach((word, place) => {
      if (this.timed) word.className = place === at ? "next" : place === at - 1 ? "last" : "";
      else word.hidden = place !== at;
    });
    if (this.timed) this.words[at]?.scrollIntoView({ block: "nearest" });
    else this.querySelector(".so-far").textContent = `Word ${at + 1} of ${this.words.length}`;
  }
}
customElements.define("read-aloud", ReadAloud);
