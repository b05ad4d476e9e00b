// As much of Jupyter's kernel and widget protocols as a Stage uses. A Stage's state is plain JSON and
// only the kernel changes it; custom messages go both ways, and the kernel's may carry buffers.

// crypto.randomUUID needs HTTPS, which a teacher's laptop does not have.
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// A message with buffers comes as a count of parts, where each starts, the JSON, and the buffers.
function unpack(frame) {
  if (typeof frame === "string") return { ...JSON.parse(frame), buffers: [] };
  const table = new DataView(frame);
  const starts = Array.from({ length: table.getUint32(0) }, (_, n) => table.getUint32(4 * (n + 1)));
  const [json, ...buffers] = starts.map((start, n) => new DataView(frame.slice(start, starts[n + 1])));
  return { ...JSON.parse(new TextDecoder().decode(json)), buffers };
}

// What anywidget gives a widget's script as `model`.
class Model {
  #state = {};
  #listeners = new Map();

  constructor(send) {
    this.send = send;
  }

  get(name) {
    return this.#state[name];
  }

  on(event, listener) {
    this.#listeners.set(event, new Set(this.#listeners.get(event)).add(listener));
  }

  off(event, listener) {
    this.#listeners.get(event)?.delete(listener);
  }

  emit(event, ...details) {
    this.#listeners.get(event)?.forEach((listener) => listener(...details));
  }

  update(state) {
    const changed = Object.keys(state).filter((name) => state[name] !== this.#state[name]);
    Object.assign(this.#state, state);
    changed.forEach((name) => this.emit(`change:${name}`));
  }
}

export class Kernel {
  #address;
  #session = newId();
  #socket = null;
  #unsent = [];
  #models = new Map();
  #onStates;

  // Resolves to the widgets' models, by id, once the kernel has first given their states.
  models = new Promise((resolve) => (this.#onStates = resolve));

  constructor(baseUrl, id) {
    this.#address = new URL(`${baseUrl}api/kernels/${id}/channels?session_id=${this.#session}`, location.href);
    this.#address.protocol = location.protocol.replace("http", "ws");
  }

  // Also for coming back: every connection begins by asking for the widgets' whole state.
  connect() {
    this.#socket?.close();
    this.#socket = Object.assign(new WebSocket(this.#address), {
      binaryType: "arraybuffer",
      onmessage: ({ data }) => this.#receive(unpack(data)),
      onopen: () => {
        const comm_id = this.#session;
        this.#send("comm_open", { comm_id, target_name: "jupyter.widget.control", data: {} }, { version: "1.0.0" });
        this.#send("comm_msg", { comm_id, data: { method: "request_states" } });
        this.#unsent.splice(0).forEach((frame) => this.#socket.send(frame));
      },
    });
  }

  #send(msg_type, content, metadata = {}) {
    const header = { msg_id: newId(), msg_type, session: this.#session, username: "", version: "5.3" };
    const frame = JSON.stringify({ channel: "shell", header, parent_header: {}, metadata, content });
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(frame);
    else this.#unsent.push(frame);
  }

  #receive({ header, content: { comm_id, data }, buffers }) {
    if (header.msg_type !== "comm_msg") return;
    const model = this.#models.get(comm_id);
    if (data.method === "update") model?.update(data.state);
    if (data.method === "custom") model?.emit("msg:custom", data.content, buffers);
    if (data.method === "update_states") {
      for (const [id, { state }] of Object.entries(data.states)) this.#model(id).update(state);
      this.#onStates(this.#models);
    }
  }

  #model(comm_id) {
    const send = (content) => this.#send("comm_msg", { comm_id, data: { method: "custom", content } });
    if (!this.#models.has(comm_id)) this.#models.set(comm_id, new Model(send));
    return this.#models.get(comm_id);
  }
}
