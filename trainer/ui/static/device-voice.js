// A voice of the pupil's own device, for sentences that are not recorded yet.
// Only one that speaks on the device itself is ever given text.
const START_MS = 900;
const LANGUAGES = { us: "en-us", uk: "en-gb" };
const SLOW_RATE = 0.65;
const USUAL_RATE = 0.95;
// These are on the network, whatever they claim.
const REMOTE = /^Google |\bOnline\b/i;
// Apple's jokes and characters, and robots that are no clearer than our own.
const ODD = new RegExp(
  "espeak|eloquence|\\b(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|" +
    "Hysterical|Jester|Junior|Kathy|Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\\b",
  "i",
);
const broken = new Set();
let stop = null;

window.speechSynthesis?.getVoices(); // Chrome lists none until it has been asked once

const languageOf = (voice) => voice.lang.toLowerCase().replace("_", "-");

export function deviceVoice(accent) {
  const usable = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) =>
      voice.localService === true &&
      /^en(-|$)/.test(languageOf(voice)) &&
      !REMOTE.test(voice.name) &&
      !ODD.test(`${voice.name} ${voice.voiceURI}`) &&
      !broken.has(voice.name),
  );
  const rank = (voice) =>
    2 * languageOf(voice).startsWith(LANGUAGES[accent]) + Boolean(voice.default);
  return usable.sort((a, b) => rank(b) - rank(a))[0];
}

// Resolves to false if the voice has failed, and the text is still to be said.
// `seconds` is about how long it should take: some browsers never report the end.
export function readAloud(text, voice, { slow, seconds, onStart }) {
  return new Promise((resolve) => {
    let timer;
    const finish = (said) => {
      if (stop !== cutShort) return;
      stop = null;
      clearTimeout(timer);
      resolve(said);
    };
    const end = (said) => {
      if (stop !== cutShort) return;
      finish(said);
      speechSynthesis.cancel();
    };
    const cutShort = () => end(true);
    const fail = (event) => {
      if (stop === cutShort && !["not-allowed", "interrupted", "canceled"].includes(event?.error))
        broken.add(voice.name);
      end(false);
    };
    stop = cutShort;
    try {
      const line = new SpeechSynthesisUtterance(text);
      Object.assign(line, {
        voice,
        lang: voice.lang,
        rate: slow ? SLOW_RATE : USUAL_RATE,
        onerror: fail,
      });
      line.onstart = () => {
        if (stop !== cutShort) return;
        clearTimeout(timer);
        timer = setTimeout(cutShort, (2 * seconds + 3) * 1000);
        onStart();
      };
      line.onend = () => finish(true);
      cutShort.line = line; // or Chrome may collect it before it ends
      timer = setTimeout(fail, START_MS);
      speechSynthesis.speak(line);
    } catch {
      fail();
    }
  });
}

export const stopReading = () => stop?.();

// An iPad speaks later only if it has once been asked during a tap.
function wake() {
  const voice =
    navigator.maxTouchPoints > 1 && navigator.vendor?.startsWith("Apple") && deviceVoice();
  if (!voice) return;
  removeEventListener("click", wake, true);
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice, volume: 0 }));
}
addEventListener("click", wake, true);
