// Sends actions to the kernel, and shows a banner while it does not answer.
import { isResting } from "./resting.js";

const PING_MS = 5000;
const PATIENCE_MS = 4000;

function showBanner(lost) {
  document.documentElement.toggleAttribute("data-offline", lost);
  const banner = document.getElementById("connection-banner");
  if (!lost) return banner?.remove();
  if (banner) return;
  const note = Object.assign(document.createElement("div"), {
    id: "connection-banner",
    className: "trainer banner",
    textContent: "Waiting for the connection… your answers so far are safe.",
  });
  note.setAttribute("role", "status");
  document.body.append(note);
}

export function connect(model, onEffect) {
  const page = Math.random().toString(36).slice(2);
  const waiting = new Map();
  let count = 0;

  function post(message, key) {
    const id = `${page}-${count++}`;
    const entry = { key, at: performance.now() };
    entry.reply = new Promise((resolve) => (entry.resolve = resolve));
    waiting.set(id, entry);
    try {
      model.send({ ...message, id });
    } catch {
      // The kernel has gone; the banner will say so.
    }
    return entry.reply;
  }

  function receive(message, buffers) {
    if (message.effect) return onEffect(message, buffers);
    if (!waiting.has(message.done)) return;
    // Replies come in order, so anything older than this one was lost on the way.
    for (const [id, entry] of waiting) {
      waiting.delete(id);
      entry.resolve(id === message.done ? message : { refused: true });
      if (id === message.done) break;
    }
    showBanner(false);
  }

  const overdue = () => [...waiting.values()].some(({ at }) => performance.now() - at > PATIENCE_MS);
  const ping = () => isResting() || post({ ping: true });
  const offline = () => showBanner(true);
  const listening = new AbortController();
  const timers = [];
  if (model.get("leads")) {
    timers.push(setInterval(ping, PING_MS), setInterval(() => overdue() && offline(), 1000));
    addEventListener("offline", offline, listening);
    addEventListener("trainer:connection", ({ detail }) => (detail === "up" ? ping() : offline()), listening);
    addEventListener("online", ping, listening);
    addEventListener("trainer:woken", ping, listening);
    document.addEventListener("visibilitychange", ping, listening);
    queueMicrotask(ping); // a page that was slow to draw has counted as absent until now
  }
  model.on("msg:custom", receive);

  return {
    send(action, args) {
      const key = JSON.stringify([action, args]);
      const same = [...waiting.values()].find((entry) => entry.key === key);
      return same?.reply ?? post({ action, args }, key);
    },
    close() {
      timers.forEach(clearInterval);
      listening.abort();
      model.off("msg:custom", receive);
    },
  };
}
