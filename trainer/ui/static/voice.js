// Speech and the games' small sounds.
// [data-say] holds clip names and plays them when tapped; with [data-auto], also when it appears.
// [data-sound] plays a small sound when it appears. [data-muted] round either silences what is automatic,
// unless [data-speaks-up] lies nearer.
// [data-name] is the clip that names a control. It is said when Tab reaches the control, and after the
// words of a speaker whose [data-names-in] selects an element round them both.
import "./audio-session.js";
import { hasAttention } from "./attention.js";
import { clipBytes } from "./files.js";
import { playSound } from "./sounds.js";
import { notice } from "./effects.js";

const KEPT_CLIPS = 120;
const GAP_SECONDS = 0.22;
const clips = new Map();
let context = null;
let speaking = null;
let noticeEnded = null;

export const audioContext = () => (context ??= new AudioContext({ latencyHint: "interactive" }));

// Browsers stay silent until the first tap or key.
const allowed = () => navigator.userActivation?.hasBeenActive ?? context?.state === "running";
for (const name of ["pointerup", "touchend", "click", "keydown"]) addEventListener(name, () => audioContext().resume().catch(() => {}), true);

// Resolves once a speaker may begin unasked. Until the browser allows that, it beckons for a tap.
export async function turnOf(speaker) {
  if (!allowed()) {
    speaker.setAttribute("data-now-waiting", "");
    await audioContext().resume().catch(() => {});
    speaker.removeAttribute("data-now-waiting");
  }
  await noticeEnded;
}

function fetchClip(name) {
  if (!clips.has(name)) {
    if (clips.size >= KEPT_CLIPS) clips.delete(clips.keys().next().value);
    const decoder = new OfflineAudioContext(1, 1, 22050);
    const clip = clipBytes(name).then((bytes) => decoder.decodeAudioData(bytes));
    clip.catch(() => clips.delete(name));
    clips.set(name, clip);
  }
  return clips.get(name);
}

export function hush() {
  speaking?.sources.forEach((source) => source.stop());
  if (speaking) light(null);
  speaking = null;
}

function light(element) {
  speaking.lit?.removeAttribute("data-now-speaking");
  speaking.lit = element;
  element?.setAttribute("data-now-speaking", "");
}

// Plays clips, by name or as AudioBuffers, one after another. Resolves when they have ended: to false if cut short.
// `owners` has an element for each clip, lit while it plays, so that a listener knows which word is which.
export async function say(what, element = null, owners = []) {
  hush();
  const turn = (speaking = { sources: [], element });
  light(element);
  try {
    let at = 0;
    let ended;
    for (const clip of what.map((one) => (typeof one === "string" ? fetchClip(one) : one))) {
      const buffer = await clip;
      if (speaking !== turn) return false;
      const source = new AudioBufferSourceNode(audioContext(), { buffer });
      source.connect(context.destination);
      at = Math.max(at, context.currentTime);
      source.start(at);
      const owner = owners[turn.sources.length];
      if (owner) setTimeout(() => speaking === turn && light(owner), (at - context.currentTime) * 1000);
      at += buffer.duration + GAP_SECONDS;
      turn.sources.push(source);
      ended = new Promise((resolve) => (source.onended = resolve));
      if (turn.sources.length === 1) document.dispatchEvent(new CustomEvent("stage:said", { detail: what }));
    }
    await ended;
  } catch {
    if (!document.documentElement.hasAttribute("data-offline")) {
      notice("There is no sound just now. Tap the speaker at the top to play in print.");
    }
  }
  const whole = speaking === turn;
  if (whole) hush();
  return whole;
}

const namesIn = (element) => element.dataset.say.split(" ").filter(Boolean);

// Says what the speakers hold, and then names their controls: the scene's before the bar's, and each name once.
function speak(speakers, pace = "") {
  const turns = speakers.flatMap((speaker) => namesIn(speaker).map((name) => [name, speaker]));
  for (const speaker of speakers.filter((one) => one.dataset.namesIn)) {
    const controls = [...(speaker.closest(speaker.dataset.namesIn)?.querySelectorAll("[data-name]") ?? [])];
    const inBar = (control) => Boolean(control.closest(".frame-bar"));
    for (const control of controls.sort((a, b) => inBar(a) - inBar(b))) {
      const shown = control.getClientRects().length && !control.closest("[inert], :disabled");
      if (shown && !turns.some(([name]) => name === control.dataset.name)) turns.push([control.dataset.name, control]);
    }
  }
  say(turns.map(([name]) => name + pace), speakers[0], turns.map(([, owner]) => owner));
}

// The frame has [data-line]s only for a pupil who is read to.
export function sayNotice({ clip, line }) {
  const name = clip || document.querySelector(`[data-line="${line}"]`)?.dataset.say;
  if (name) noticeEnded = say([name]);
}
document.addEventListener("stage:notice", ({ detail }) => sayNotice(detail));

const page = document.documentElement;
new MutationObserver(() => page.hasAttribute("data-offline") && sayNotice({ line: "offline" }))
  .observe(page, { attributeFilter: ["data-offline"] });

// Every second press of a [data-then-slow] button is slow. Gives what to add to this press's clip names.
export function paceOf(button) {
  if (!button.hasAttribute("data-then-slow")) return "";
  return button.toggleAttribute("data-now-slow-next") ? "" : "-slow";
}

export function watchSounds(root) {
  const played = new WeakMap();
  const isFresh = (element, value) => played.get(element) !== value && played.set(element, value);
  const muted = (element) => !hasAttention(root) || element.closest("[data-muted], [data-speaks-up]")?.hasAttribute("data-muted");
  const audible = (element) => allowed() && !muted(element);
  let latest = null;

  // A page's directions wait for their turn. A game's words cannot: they are of the moment.
  async function speakUnasked(fresh) {
    latest = fresh;
    const directions = fresh.find((one) => one.dataset.namesIn);
    if (directions) await turnOf(directions);
    if (latest === fresh && allowed() && fresh[0].isConnected) speak(fresh);
  }

  // Fetched ahead, so that a tap sounds at once; not before the first tap, which keeps a page light.
  let touched = false;
  const fetchAhead = () => [...root.querySelectorAll("[data-say]:not([data-slow])")].flatMap(namesIn).forEach(fetchClip);
  for (const name of ["pointerup", "keydown"]) root.addEventListener(name, () => (touched = true), true);

  root.addEventListener("click", ({ target }) => {
    const speaker = target.closest("[data-say]");
    if (!speaker) return;
    latest = null;
    speak([speaker], paceOf(speaker));
  });
  root.addEventListener("keyup", ({ key, target }) => key === "Tab" && target.dataset.name && say([target.dataset.name], target));
  root.addEventListener("stage:sound", ({ target, detail }) => audible(target) && playSound(audioContext(), detail));

  return {
    painted() {
      const speakers = [...root.querySelectorAll("[data-say]")];
      if (touched) fetchAhead();
      if (speaking?.element && !speaking.element.isConnected) hush();
      const fresh = speakers.filter((one) => one.hasAttribute("data-auto") && isFresh(one, one.dataset.say) && !muted(one));
      if (fresh.length) speakUnasked(fresh);
      for (const source of root.querySelectorAll("[data-sound]")) {
        if (isFresh(source, source.dataset.sound) && audible(source)) playSound(audioContext(), source.dataset.sound);
      }
    },
  };
}
