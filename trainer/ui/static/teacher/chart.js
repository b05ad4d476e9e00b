// <teacher-chart figure="JSON"> draws a figure that the kernel made. plotly.js loads on first use.
import { fileUrl } from "../files.js";

let loading;

async function plotly() {
  const src = await fileUrl("plotly.min.js");
  // JupyterLab and Voilà may have an AMD loader, which plotly.js would hand itself to.
  loading ??= new Promise((resolve, reject) => {
    const amd = window.define?.amd;
    if (amd) window.define.amd = undefined;
    const finish = (settle) => () => {
      if (amd) window.define.amd = amd;
      settle(window.Plotly);
    };
    const script = Object.assign(document.createElement("script"), { src, onload: finish(resolve), onerror: finish(reject) });
    document.head.append(script);
  });
  return loading;
}

class TeacherChart extends HTMLElement {
  static observedAttributes = ["figure"];
  #plot = document.createElement("div");
  #watcher = new ResizeObserver(() => this.#draw());
  #drawn = "";

  connectedCallback() {
    this.replaceChildren(this.#plot);
    this.#watcher.observe(this);
  }

  disconnectedCallback() {
    this.#watcher.disconnect();
    window.Plotly?.purge(this.#plot);
    this.#drawn = "";
  }

  attributeChangedCallback() {
    this.#plot.style.height = `${JSON.parse(this.getAttribute("figure")).layout.height}px`;
    if (this.isConnected) this.#draw();
  }

  async #draw() {
    try {
      const [Plotly] = await Promise.all([plotly(), document.fonts.load("14px ABeeZee")]);
      const figure = this.getAttribute("figure");
      const width = this.clientWidth;
      if (!width || this.#drawn === width + figure) return;
      this.#drawn = width + figure;
      const { data, layout } = JSON.parse(figure);
      await Plotly.react(this.#plot, data, { ...layout, width }, { displayModeBar: false, typesetMath: false });
    } catch {
      loading = undefined;
      this.#plot.textContent = "The chart could not be drawn. Its table has the same figures.";
    }
  }
}
customElements.define("teacher-chart", TeacherChart);

// A new view starts at its top, though the link to it may have been far down the last one.
customElements.define(
  "view-top",
  class extends HTMLElement {
    connectedCallback() {
      requestAnimationFrame(() => this.getBoundingClientRect().top < 0 && this.closest(".teacher")?.scrollIntoView());
    }
  },
);
