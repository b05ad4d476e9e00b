// An iPad in silent mode mutes Web Audio, unless the page says that it plays media.
// Safari 16.4 and later are told so. Older ones take it from an <audio> element that is playing.
const session = navigator.audioSession;
const needsElement = !session && navigator.maxTouchPoints > 1 && /iPad|iPhone|Macintosh/.test(navigator.userAgent);
let silence = null;
let recording = false;

// Half a second of WAV, at full quality because Web Audio is played at this file's.
function silentFile() {
  const [rate, bytes] = [44100, 44100];
  const numbers = (...values) => new Uint32Array(values);
  const format = [numbers(16), new Uint16Array([1, 1]), numbers(rate, rate * 2), new Uint16Array([2, 16])];
  const parts = ["RIFF", numbers(36 + bytes), "WAVEfmt ", ...format, "data", numbers(bytes), new Uint8Array(bytes)];
  return URL.createObjectURL(new Blob(parts, { type: "audio/wav" }));
}

function playAsMedia() {
  if (recording) return;
  if (session) session.type = "playback";
  if (!needsElement || document.hidden) return;
  silence ??= Object.assign(new Audio(silentFile()), { loop: true, disableRemotePlayback: true });
  if (silence.paused) silence.play().catch(() => {}); // refused outside a tap; the next one tries again
}

if (session) playAsMedia();
for (const name of ["touchend", "click", "keydown"]) addEventListener(name, playAsMedia, true);
document.addEventListener("visibilitychange", () => document.hidden && silence?.pause());

// Safari refuses the microphone to a page that only plays. Gives null if there is none to be had.
export async function openMicrophone(constraints) {
  recording = true;
  if (session) session.type = "play-and-record";
  silence?.pause();
  const stream = await navigator.mediaDevices.getUserMedia(constraints).catch(() => null);
  if (!stream) closeMicrophone(null);
  return stream;
}

export function closeMicrophone(stream) {
  stream?.getTracks().forEach((track) => track.stop());
  recording = false;
  playAsMedia();
}
