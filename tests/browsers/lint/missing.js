// Writes, as JSON, every global and member that one of the oldest browsers lacks: [owner, name].
import { children, data, lacking } from "./support.js";

const missing = [];
for (const [path, group] of [["javascript.builtins", data.javascript.builtins], ["api", data.api]]) {
  for (const owner of children(group)) {
    if (lacking(`${path}.${owner}`).length) missing.push(["Window", owner]);
    for (const name of children(group[owner])) {
      if (name !== owner && lacking(`${path}.${owner}.${name}`).length) missing.push([owner, name]);
    }
  }
}
console.log(JSON.stringify(missing));
