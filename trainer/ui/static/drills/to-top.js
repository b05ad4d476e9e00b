// On a small screen, each new question or ending starts from its top.
const showing = new WeakMap();

addEventListener("stage:painted", ({ target }) => {
  const section = target.querySelector(".sitting > section");
  if (section && section !== showing.get(target)) section.closest(".scene")?.scrollTo(0, 0);
  showing.set(target, section);
});
