"""How long after a tap a word starts to play in Chromium: python -m scripts.bench.tap_to_sound"""

import statistics
import tempfile

from tests.support.browser import browsing
from tests.support.server import Server
from trainer.store.people import pupils

TAPS = 20
TARGET_MS = 100
TIME_TAPS = """() => {
  window.waits = [];
  let tapped = null;
  addEventListener("click", ({ target, timeStamp }) => {
    tapped = target.closest("[data-say]") && timeStamp;
  }, true);
  document.addEventListener("stage:said", () => {
    if (tapped) waits.push(performance.now() - tapped);
    tapped = null;
  });
}"""


def main() -> None:
    waits: dict[str, list[float]] = {"Hear the word": [], "Hear the word, slowly": []}
    with tempfile.TemporaryDirectory() as data, Server(data) as server, browsing() as tabs:
        _, (pupil,) = server.add_class("Invented", 1)
        pupils.send_to(server.store, [pupil.id], {"screen": "studio"})
        page = tabs.pupil(server, pupil)
        page.evaluate(TIME_TAPS)
        for _ in range(TAPS):
            for label, times in waits.items():
                page.wait_for_timeout(500)
                page.get_by_label(label, exact=True).click()
                page.wait_for_function("() => waits.length")
                times.append(page.evaluate("waits.pop()"))
            page.get_by_role("button", name="Next word").click()
    for label, (first, *rest) in waits.items():
        print(
            f"{label}: first {first:.0f} ms; then median {statistics.median(rest):.0f} ms, "
            f"slowest {max(rest):.0f} ms, of {TARGET_MS} ms allowed"
        )


if __name__ == "__main__":
    main()
