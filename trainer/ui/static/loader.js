// Sent with every Stage. The real code comes as files: from our server, which lets the browser
// cache them, or else from the kernel.
function kernelFiles(model) {
  return new Promise((resolve) => {
    model.on("msg:custom", (message, buffers) => {
      if (message.sent !== "kernel-files") return;
      resolve(import(URL.createObjectURL(new Blob(buffers, { type: "text/javascript" }))));
    });
    model.send({ file: "kernel-files.js", id: "kernel-files" });
  });
}

export default {
  async render({ model, el }) {
    const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
    const base = new URL(config.baseUrl ?? "/", location.href);
    if (config.hasTrainerFiles) {
      const { mount } = await import(new URL(`trainer/static/${model.get("stamp")}/stage.js`, base));
      return mount(model, el, base);
    }
    const files = window.trainerFiles ?? (await kernelFiles(model));
    window.trainerFiles ??= files; // another page may have been first
    const release = window.trainerFiles.useModel(model, el);
    const { mount } = await import(await window.trainerFiles.file("stage.js"));
    const unmount = await mount(model, el, base);
    return () => {
      unmount();
      release();
    };
  },
};
