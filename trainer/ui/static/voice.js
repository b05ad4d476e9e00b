// Speech and the games' small sounds.
// [data-say] holds clip names and plays them when tapped; with [data-auto], also when it appears.
// [data-sound] plays a small sound when it appears. [data-muted] round either silences what is automatic,
// unless [data-speaks-up] lies nearer.
// [data-name] is the clip that names a control. It is said when Tab reaches the control, and after the
// words of a speaker whose [data-names-in] selects an element round them both.
import "./audio-session.js";
import { hasAttention } from "./attention.js";
import { deviceVoice, readAloud, stopReading } from "./device-voice.js";
import { clipFile } from "./files.js";
import { playSound } from "./sounds.js";
import { notice } from "./effects.js";

const KEPT_CLIPS = 120;
const CLIP_RATE = 24000;
const GAP_SECONDS = 0.22;
const SILENT = 0.003;
const RECHECK_MS = 40;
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

// A clip is its sound, and `standIn` while any of it is not recorded.
async function load(name, held = null) {
  const { bytes, standIn } = await clipFile(name);
  const size = bytes.byteLength;
  if (standIn && held?.size === size) return held;
  return { size, standIn, buffer: await new OfflineAudioContext(1, 1, CLIP_RATE).decodeAudioData(bytes) };
}

function fetchClip(name) {
  if (!clips.has(name)) {
    if (clips.size >= KEPT_CLIPS) clips.delete(clips.keys().next().value);
    const entry = { loading: load(name) };
    entry.loading.then((clip) => (entry.clip = clip)).catch(() => clips.delete(name));
    clips.set(name, entry);
  }
  return clips.get(name);
}

// A stand-in may have been recorded since it was fetched. It is asked for again, and barely waited for.
function latestClip(name) {
  const entry = fetchClip(name);
  const held = entry.clip;
  if (!held?.standIn) return held ?? entry.loading;
  const again = load(name, held).then((clip) => (entry.clip = clip)).catch(() => held);
  return Promise.race([again, new Promise((resolve) => setTimeout(resolve, RECHECK_MS, held))]);
}

// The clip from end to end, cut where the device's voice reads a stretch's `text`.
function stretchesOf({ buffer, standIn }) {
  const all = [];
  // An MP3 opens with silence of its own, which would delay every tap.
  let start = standIn ? 0 : Math.max(0, buffer.getChannelData(0).findIndex((sample) => Math.abs(sample) > SILENT)) / buffer.sampleRate;
  for (const stretch of standIn?.stretches?.length && deviceVoice(standIn.accent) ? standIn.stretches : []) {
    if (stretch.start > start) all.push({ start, end: stretch.start });
    all.push(stretch);
    start = stretch.end;
  }
  return all.length && buffer.duration - start < 0.02 ? all : [...all, { start, end: buffer.duration }];
}

export function hush() {
  speaking?.sources.forEach((source) => source.stop());
  if (speaking) light(null);
  speaking = null;
  stopReading();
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
  let at = 0;
  let ended;
  let begun = false;
  let missed = false;
  const begin = (owner, seconds) => {
    if (owner) setTimeout(() => speaking === turn && light(owner), seconds * 1000);
    if (!begun) document.dispatchEvent(new CustomEvent("stage:said", { detail: what }));
    begun = true;
  };
  const coming = what.map((one) => Promise.resolve(typeof one === "string" ? latestClip(one) : { buffer: one }).catch(() => null));
  for (const [number, promised] of coming.entries()) {
    const clip = await promised;
    if (speaking !== turn) return false;
    missed ||= !clip; // the others are still said
    for (const { text, start, end } of clip ? stretchesOf(clip) : []) {
      const voice = text && deviceVoice(clip.standIn.accent);
      if (voice) {
        await ended;
        if (speaking !== turn) return false;
        const onStart = () => begin(owners[number], 0);
        const said = await readAloud(text, voice, { slow: clip.standIn.slow, seconds: end - start, onStart });
        if (speaking !== turn) return false;
        at = audioContext().currentTime;
        if (said) continue;
      }
      const source = new AudioBufferSourceNode(audioContext(), { buffer: clip.buffer });
      source.connect(context.destination);
      at = Math.max(at, context.currentTime);
      source.start(at, start, end - start);
      turn.sources.push(source);
      ended = new Promise((resolve) => (source.onended = resolve));
      begin(owners[number], at - context.currentTime);
      at += end - start;
    }
    at += GAP_SECONDS;
  }
  if (missed && !document.documentElement.hasAttribute("data-offline")) {
    notice("There is no sound just now. Tap the speaker at the top to play in print.");
  }
  await ended;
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
