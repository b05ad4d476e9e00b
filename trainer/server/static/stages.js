// Draws a page whose outputs are all Stages. Voilà's own front end would first start JupyterLab's,
// which takes a slow tablet many seconds.
import { Kernel } from "./kernel.js";

const VIEW = "application/vnd.jupyter.widget-view+json";
const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
const kernel = new Kernel(baseUrl, kernelId);

// As anywidget does, it runs the script that the widget's state holds.
async function draw(output) {
  const model = (await kernel.models).get(JSON.parse(output.textContent).data[VIEW].model_id);
  const script = URL.createObjectURL(new Blob([model.get("_esm")], { type: "text/javascript" }));
  const { default: widget } = await import(script);
  URL.revokeObjectURL(script);
  await widget.render({ model, el: output.parentElement.appendChild(document.createElement("div")) });
}

addEventListener("trainer:reconnect", () => kernel.connect());
kernel.connect();
for (const output of document.querySelectorAll(".page-output > script")) {
  draw(output).catch((error) => {
    console.error(error);
    dispatchEvent(new Event("trainer:undrawn"));
  });
}
