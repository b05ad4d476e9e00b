// Of several pages in one notebook, only the one last touched may take the focus or speak unasked.
let touched = null;

for (const name of ["pointerdown", "keydown", "focusin"]) {
  addEventListener(
    name,
    ({ target }) => {
      if (target !== document.body) touched = target.closest?.(".trainer");
    },
    true,
  );
}

export function hasAttention(element) {
  const page = element.closest(".trainer");
  if (!page?.querySelector(".frame")) return true;
  const inCompany =
    document.querySelectorAll(".frame").length > 1 ||
    document.querySelector(".frame.in-notebook, .jp-LabShell");
  return !inCompany || touched === page;
}
