// Two pages in one notebook would otherwise have their questions named by each other's headings.
let pages = 0;

export function ownIds() {
  const suffix = `-${pages++}`;
  return (content) => {
    if (suffix === "-0" || !content.querySelector(".frame")) return;
    for (const named of content.querySelectorAll("[aria-labelledby]")) {
      const id = named.getAttribute("aria-labelledby");
      const label = content.getElementById(id);
      if (label) label.id = id + suffix;
      named.setAttribute("aria-labelledby", id + suffix);
    }
  };
}
