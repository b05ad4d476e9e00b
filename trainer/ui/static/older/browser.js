// The first script of every page. It tells a browser that is too old so, and gives the oldest that we
// support (Safari 15.4, Chrome 100) what they lack. It is written in ES5, which any browser can read.
(function () {
  var root = document.documentElement;

  function sayTooOld() {
    if (window.stop) window.stop();
    var body = document.body || root.appendChild(document.createElement("body"));
    body.style.cssText = "margin: 0; background: #fff6e5; color: #22264b; font: 22px/1.4 sans-serif";
    body.innerHTML =
      '<div role="alert" style="max-width: 28em; margin: 12% auto 0; padding: 0 24px">' +
      '<h1 style="line-height: 1.15">This browser is too old for these games</h1>' +
      "<p>Please show this to your teacher, or to a grown-up at home.</p>" +
      "<p>The games need Safari 15.4 or Chrome 100, or anything newer. Update this device, or use another. " +
      "On an iPad or iPhone, look in Settings, then General, then Software Update.</p></div>";
  }

  // Both of those versions were the first to have this.
  if (!window.AbortSignal || !AbortSignal.prototype.throwIfAborted) return sayTooOld();

  // anywidget draws nothing without these two.
  AbortSignal.any = AbortSignal.any || function (signals) {
    var all = new AbortController();
    Array.from(signals).forEach(function (signal) {
      if (signal.aborted) all.abort(signal.reason);
      signal.addEventListener("abort", function () { all.abort(signal.reason); }, { signal: all.signal });
    });
    return all.signal;
  };
  AbortSignal.timeout = AbortSignal.timeout || function (ms) {
    var timer = new AbortController();
    setTimeout(function () { timer.abort(new DOMException("The time ran out.", "TimeoutError")); }, ms);
    return timer.signal;
  };

  // What lies behind a curtain takes no taps and no focus.
  if (!("inert" in root)) {
    ["click", "submit", "focusin"].forEach(function (name) {
      addEventListener(name, function (event) {
        if (!event.target.closest || !event.target.closest("[inert]")) return;
        event.preventDefault();
        event.stopImmediatePropagation();
        if (name === "focusin") event.target.blur();
      }, true);
    });
  }

  // A browser that has these two has all that translate.js can do without.
  if (!CSS.supports("color: color-mix(in srgb, red, red)") || !CSS.supports("selector(:has(a))")) {
    var styles = document.createElement("script");
    styles.type = "module";
    styles.src = new URL("styles.js", document.currentScript.src);
    // A Stage waits for this, so that it is not first drawn with styles that the browser misreads.
    window.translatorLoaded = new Promise(function (resolve) { styles.onload = styles.onerror = resolve; });
    document.head.appendChild(styles);
  }
})();
