// Under plain Voilà and JupyterLab no server has our files, so they come over a Stage's own comm.
// Each becomes a blob, with the addresses inside it changed to other blobs. It can import nothing.
const IMPORTS = /^((?:import|(?:import|export) [^"=;(]*from) ")(\.\.?\/[^"]+)"/gm;
const STYLE_URLS = /(url\()([\w./-]+)(?=\))/g;
const TYPES = { js: "text/javascript", css: "text/css", svg: "image/svg+xml" };

const urls = new Map();
const waiting = new Map();
const models = new Set();
let asked = 0;

function receive(message, [content] = []) {
  const request = waiting.get(message.sent);
  if (!request) return;
  waiting.delete(message.sent);
  if (content) request.resolve({ content: new Blob([content]), standIn: message.stand_in });
  else request.reject(new Error(`The kernel has no ${JSON.stringify(request.message)}`));
}

function ask(what) {
  const message = { ...what, id: `file-${asked++}` };
  return new Promise((resolve, reject) => {
    waiting.set(message.id, { message, resolve, reject });
    [...models].at(-1)?.send(message);
  });
}

async function relinked(text, pattern, path, closing) {
  const beside = (name) => new URL(name, `file:///${path}`).pathname.slice(1);
  const names = [...text.matchAll(pattern)].map((found) => beside(found[2]));
  const blobs = await Promise.all(names.map(file));
  return text.replace(pattern, (_, opening) => opening + blobs.shift() + closing);
}

async function bring(path) {
  let { content } = await ask({ file: path });
  const kind = path.split(".").at(-1);
  if (kind === "css") content = await relinked(await content.text(), STYLE_URLS, path, "");
  if (kind === "js") content = await relinked(await content.text(), IMPORTS, path, '"');
  return URL.createObjectURL(new Blob([content], { type: TYPES[kind] ?? "" }));
}

export function file(path) {
  if (!urls.has(path)) {
    urls.set(path, bring(path));
    urls.get(path).catch(() => urls.delete(path));
  }
  return urls.get(path);
}

export async function clip(name) {
  const { content, standIn } = await ask({ clip: name });
  return { bytes: await content.arrayBuffer(), standIn };
}

// Asks through the page that was last drawn or touched, whose kernel is the likeliest to be alive.
export function useModel(model, el) {
  const prefer = () => {
    models.delete(model);
    models.add(model);
  };
  prefer();
  el.addEventListener("pointerdown", prefer, true);
  model.on("msg:custom", receive);
  for (const { message } of waiting.values()) model.send(message);
  return () => models.delete(model);
}
