// Keeps a page in touch with its kernel: a new connection as soon as one can be had,
// and a reload if the kernel has gone. Other scripts can follow the
// "trainer:connection" event on window, or data-connection ("up" or "lost") on <html>.
// The connection is Voilà's, or on a page of Stages that of stages.js.
(() => {
  const { baseUrl, kernelId, largestMessage } = JSON.parse(
    document.getElementById("jupyter-config-data").textContent,
  );
  const root = document.documentElement;
  const banner = document.getElementById("page-banner");
  const loading = document.getElementById("page-loading");
  const TOO_BIG = 1009;
  const REPLY_MS = 3000;
  const BETWEEN_RELOADS_MS = 10000;
  const STUCK_MS = 90000;

  let socket = null;
  let unanswered = null;
  let healing = false;
  let leaving = false;
  let undrawn = false;

  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const connected = () => socket?.readyState === WebSocket.OPEN;

  function announce(state) {
    if (root.dataset.connection === state) return;
    root.dataset.connection = state;
    window.dispatchEvent(new CustomEvent("trainer:connection", { detail: state }));
  }

  // true or false if our own server answers; null if nothing does, or a portal in its place.
  async function kernelIsAlive() {
    const giveUp = new AbortController();
    setTimeout(() => giveUp.abort(), REPLY_MS);
    try {
      const address = `${baseUrl}trainer/alive/${kernelId}`;
      const reply = await fetch(address, { cache: "no-store", signal: giveUp.signal });
      return (await reply.json()).kernel ?? null;
    } catch {
      return null;
    }
  }

  async function reload() {
    // A page that fails as it opens must not spin.
    const last = history.state?.reloadedAt ?? 0;
    if (Math.abs(Date.now() - last) < BETWEEN_RELOADS_MS) await pause(REPLY_MS);
    history.replaceState({ ...history.state, reloadedAt: Date.now() }, "");
    location.reload();
    await pause(BETWEEN_RELOADS_MS);
  }

  async function heal() {
    if (healing) return;
    healing = true;
    await pause(300);
    while (!leaving) {
      // Asking, or reloading, would keep an abandoned Binder alive. resting.js says when it is touched.
      while (root.hasAttribute("data-resting")) await pause(200);
      const alive = navigator.onLine || connected() ? await kernelIsAlive() : null;
      if (leaving || (alive && connected() && !undrawn)) break;
      announce("lost");
      if (alive === false || (alive && undrawn)) await reload();
      else if (alive && socket?.readyState !== WebSocket.CONNECTING) {
        window.dispatchEvent(new Event("trainer:reconnect"));
        window.jupyterapp?.widgetManager?.kernel.reconnect().catch(() => {});
      }
      await pause(700 + Math.random() * 600);
    }
    if (!leaving) announce("up");
    healing = false;
  }

  function heard() {
    clearTimeout(unanswered);
    unanswered = null;
  }

  function refuseAsTooBig() {
    banner.textContent = "That was too big to send, so nothing was changed.";
    setTimeout(reload, REPLY_MS);
  }

  function closed({ code, target }) {
    if (target !== socket) return;
    heard();
    if (code === TOO_BIG) refuseAsTooBig();
    else heal();
  }

  window.WebSocket = class extends WebSocket {
    constructor(address, ...rest) {
      super(address, ...rest);
      if (!String(address).includes(kernelId)) return;
      socket = this;
      this.addEventListener("open", () => announce("up"));
      this.addEventListener("message", heard);
      this.addEventListener("close", closed);
    }

    send(data) {
      // The server would hang up in mid-message, and the reset can overtake its reason.
      const size = data.byteLength ?? new TextEncoder().encode(data).length;
      if (largestMessage && size > largestMessage) return refuseAsTooBig();
      // Dropped Wi-Fi closes nothing; silence after a message is the only sign of it.
      if (this === socket) unanswered ??= setTimeout(() => (heard(), heal()), REPLY_MS);
      super.send(data);
    }
  };

  // ipywidgets polls two seconds for a widget's state, and gives up without a last look. On a
  // busy device the state can arrive during its final sleep. Voilà sets this just before drawing.
  Object.defineProperty(window, "jupyterapp", {
    configurable: true,
    set(app) {
      Object.defineProperty(window, "jupyterapp", { value: app, writable: true });
      const manager = app.widgetManager;
      if (!manager) return;
      const find = manager.get_model.bind(manager);
      manager.get_model = (id) =>
        find(id).catch((error) => (manager.has_model(id) ? find(id) : Promise.reject(error)));
    },
  });

  function showWhenDrawn() {
    // What ipywidgets writes in a widget's place if a slow or broken start has lost its state.
    const output = document.querySelector(".page-output .jp-OutputArea-output");
    if (output?.textContent.startsWith("Error displaying widget")) {
      drawing.disconnect();
      return reload();
    }
    const drawn = "#page-trouble, #page[data-ready], .page-output > .trainer > *, .page-output .jp-OutputArea-output > * > *";
    if (!document.querySelector(drawn)) return;
    drawing.disconnect();
    loading.remove();
  }
  const drawing = new MutationObserver(showWhenDrawn);
  drawing.observe(document.getElementById("page"), { childList: true, subtree: true });
  showWhenDrawn();
  window.addEventListener("load", () => {
    setTimeout(() => socket || heal(), BETWEEN_RELOADS_MS);
    setTimeout(() => loading.isConnected && reload(), STUCK_MS);
  });

  // anywidget gives a widget two seconds to start, and never draws one that a busy device made late.
  window.addEventListener("unhandledrejection", ({ reason }) => {
    if (reason?.message?.includes("Failed to initialize model")) reload();
  });
  // A script was lost on the way, and a browser asks for each only once in a page.
  const startAgain = () => ((undrawn = true), heal());
  window.addEventListener("trainer:undrawn", startAgain);
  window.addEventListener("error", ({ target }) => target.type === "module" && startAgain(), true);
  window.addEventListener("offline", heal);

  function sayGoodbye() {
    const form = new FormData();
    form.append("_xsrf", document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "");
    navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
  }

  // The kernel ends here, even if the page then stays, so that a refresh finds its place free.
  window.addEventListener("beforeunload", () => {
    if (!window.jupyterapp) sayGoodbye(); // Voilà says its own
    leaving = true;
    setTimeout(() => ((leaving = false), heal()), BETWEEN_RELOADS_MS);
  });
  // Safari on tablets sends no beforeunload.
  window.addEventListener("pagehide", () => {
    if (!leaving) sayGoodbye();
    leaving = true;
  });
  window.addEventListener("pageshow", (event) => event.persisted && location.reload());

  // "open" says where to start. A refresh should return to wherever the pupil has got to.
  const here = new URL(location.href);
  if (here.searchParams.has("open")) {
    here.searchParams.delete("open");
    history.replaceState(history.state, "", here);
  }
})();
