// <voice-recorder model="clip" [reversed]>: record yourself, then hear it beside the model, or in reverse.
// The recording stays in this element's memory. Nothing here sends it anywhere.
import { closeMicrophone, openMicrophone } from "./audio-session.js";
import { audioContext, hush, say, sayNotice } from "./voice.js";

const LONGEST_MS = 4000;
const QUIET = 0.06; // of the loudest moment
const MARGIN_SECONDS = 0.08;
// With these on, the browser clips the start of a word.
const UNTREATED = { audio: { autoGainControl: false, noiseSuppression: false, echoCancellation: false } };

const icon = (name) => `<svg class="icon" aria-hidden="true"><use href="#icon-${name}"/></svg>`;

function trimmed(buffer) {
  const samples = buffer.getChannelData(0);
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  if (peak < 0.01) return null;
  const isLoud = (sample) => Math.abs(sample) > peak * QUIET;
  const margin = Math.round(buffer.sampleRate * MARGIN_SECONDS);
  const start = Math.max(0, samples.findIndex(isLoud) - margin);
  return samples.slice(start, samples.findLastIndex(isLoud) + margin).map((sample) => (sample * 0.8) / peak);
}

function playable(samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

class VoiceRecorder extends HTMLElement {
  static observedAttributes = ["model"];

  connectedCallback() {
    if (!navigator.mediaDevices?.getUserMedia || !window.MediaRecorder) {
      this.setAttribute("data-now-unavailable", "");
      return;
    }
    const hear = this.hasAttribute("reversed") ? "Play it in reverse" : "Hear us both";
    this.innerHTML = `<span class="row centred">
      <button type="button" class="button coral" data-record></button>
      <button type="button" class="button sky" data-play>${icon("play")} ${hear}</button>
    </span><span role="status"></span>`;
    [this.recordButton, this.playButton] = this.querySelectorAll("button");
    if (this.dataset.recordName) this.recordButton.dataset.name = this.dataset.recordName;
    this.recordButton.onclick = () => (this.recorder ? this.stop() : this.record());
    this.playButton.onclick = () => this.play();
    this.show();
  }

  attributeChangedCallback() {
    this.recording = null;
    if (this.recordButton) this.show();
  }

  disconnectedCallback() {
    this.stop();
    this.recording = null;
  }

  show(message = "", line = "") {
    const label = this.recorder ? "Stop" : this.recording ? "Record again" : "Record me";
    this.recordButton.innerHTML = `${icon("microphone")} ${label}`;
    this.recordButton.classList.toggle("glow", Boolean(this.recorder));
    this.playButton.disabled = !this.recording || Boolean(this.recorder);
    this.lastChild.textContent = message;
    if (line) sayNotice({ line });
  }

  async record() {
    if (this.asking) return;
    hush();
    this.asking = true;
    const stream = await openMicrophone(UNTREATED);
    this.asking = false;
    if (!stream) return this.show("The microphone is off, so just say it out loud.", "no-microphone");
    this.recorder = new MediaRecorder(stream);
    this.recorder.ondataavailable = ({ data }) => this.keep(data);
    this.recorder.start();
    this.limit = setTimeout(() => this.stop(), this.isConnected ? LONGEST_MS : 0);
    this.show("Listening…");
  }

  stop() {
    clearTimeout(this.limit);
    this.recorder?.stop();
    if (this.recorder) closeMicrophone(this.recorder.stream);
    this.recorder = null;
  }

  async keep(blob) {
    const decoded = await audioContext().decodeAudioData(await blob.arrayBuffer()).catch(() => null);
    if (!this.isConnected) return;
    const samples = decoded && trimmed(decoded);
    const reversed = this.hasAttribute("reversed");
    this.recording = samples && playable(reversed ? samples.reverse() : samples, decoded.sampleRate);
    if (!samples) return this.show("I heard nothing. Try again, a little louder.", "heard-nothing");
    this.show();
    this.play();
  }

  play() {
    say([this.recording, this.getAttribute("model")].filter(Boolean), this.playButton);
  }
}
customElements.define("voice-recorder", VoiceRecorder);
