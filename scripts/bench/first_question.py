"""How long a child waits for the first question, in Chromium on a slow device and a school's link.

    python -m scripts.bench.first_question [--before OTHER/.venv/bin/trainer] [--runs 5]

Each run is another demo pupil with a new browser profile. Cold is their first visit. Warm is their
third, in a new tab, since Chromium keeps a script's compiled code only from its second use.
"""

import argparse
import os
import statistics
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from tests.support.browser import QUIET_FLAGS, chromium_path
from tests.support.server import TRAINER, Server

SLOWDOWN = 4
BITS_A_SECOND = 10_000_000
ROUND_TRIP_MS = 10
WARM_TARGET_SECONDS = 1.5
PATIENCE_MS = 180_000
# The page times itself, from the start of navigation to the end of the frame that shows a question
# with nothing over it and its kernel connected.
STOPWATCH = """window.firstQuestion = new Promise((resolve) => {
  const ready = "[data-connection=up] [data-phase=open] .answer :is(button, input):enabled";
  const watch = new MutationObserver(() => {
    if (document.getElementById("page-loading") || !document.querySelector(ready)) return;
    watch.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  });
  watch.observe(document, { childList: true, attributes: true, subtree: true });
});"""


class Load(NamedTuple):
    seconds: float
    received: int  # bytes, the websocket's too, until the page has all that it asked for


def load(profile: BrowserContext, url: str) -> Load:
    page = profile.new_page()
    page.add_init_script(STOPWATCH)
    sizes = []

    def count_frame(event: dict) -> None:
        frame = event["response"]
        text = frame["payloadData"]  # a binary frame is given in base 64
        sizes.append(len(text.encode()) if frame["opcode"] == 1 else len(text) * 3 // 4)

    tools = profile.new_cdp_session(page)
    tools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    tools.on("Network.webSocketFrameReceived", count_frame)
    tools.send("Network.enable")
    rate = BITS_A_SECOND / 8
    link = {"latency": ROUND_TRIP_MS, "downloadThroughput": rate, "uploadThroughput": rate}
    tools.send("Network.emulateNetworkConditions", link | {"offline": False})
    tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.goto(url, wait_until="commit", timeout=PATIENCE_MS)
    milliseconds = page.wait_for_function("firstQuestion", timeout=PATIENCE_MS).json_value()
    page.wait_for_load_state("networkidle", timeout=PATIENCE_MS)
    result = Load(milliseconds / 1000, int(sum(sizes)))
    page.goto("about:blank")  # so that the page says goodbye to its kernel
    page.close()
    return result


def cold_and_warm(playwright: Playwright, url: str) -> tuple[Load, Load]:
    # A profile on disk, as a child has: a private one keeps no compiled code.
    with (
        tempfile.TemporaryDirectory() as folder,
        playwright.chromium.launch_persistent_context(
            folder,
            executable_path=chromium_path(),
            args=QUIET_FLAGS,
            viewport={"width": 1024, "height": 768},
        ) as profile,
    ):
        profile.pages[0].wait_for_timeout(2000)  # the browser's own start is not counted
        cold, _, warm = (load(profile, url) for _ in range(3))
    return cold, warm


def cells(loads: tuple[Load, ...]) -> str:
    seconds, received = zip(*loads, strict=True)
    return (
        f"{statistics.median(seconds):.2f} s ({min(seconds):.2f} to {max(seconds):.2f}) | "
        f"{statistics.median(received) / 1000:,.0f} kB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--before", type=Path, help="another checkout's `trainer` command")
    parser.add_argument("--runs", type=int, default=5, choices=range(1, 30), metavar="1..29")
    options = parser.parse_args()
    commands = {"before": [str(options.before.absolute())]} if options.before else {}
    commands["this checkout"] = list(TRAINER)
    print(
        f"CPU slowed {SLOWDOWN} times; {BITS_A_SECOND / 1e6:.0f} Mbit/s with a round trip of "
        f"{ROUND_TRIP_MS} ms; medians of {options.runs}; load average {os.getloadavg()[0]:.1f}.\n"
    )
    runs: dict[str, list[tuple[Load, Load]]] = {name: [] for name in commands}
    with ExitStack() as stack:
        playwright = stack.enter_context(sync_playwright())
        servers = {}
        for name, command in commands.items():
            data = stack.enter_context(tempfile.TemporaryDirectory())
            servers[name] = stack.enter_context(Server(data, "--demo", command=command))
        for pupil in range(1, options.runs + 1):  # in turn, so that noise falls on both alike
            for name, server in servers.items():
                runs[name].append(cold_and_warm(playwright, f"{server.url}demo/{pupil}"))
    print("| first question | cold | received | warm | received |\n| --- | --- | --- | --- | --- |")
    for name, pairs in runs.items():
        cold, warm = zip(*pairs, strict=True)
        print(f"| {name} | {cells(cold)} | {cells(warm)} |")
    median = statistics.median(warm.seconds for _, warm in runs["this checkout"])
    verdict = "met" if median < WARM_TARGET_SECONDS else "NOT met"
    print(f"\nThe target, warm in under {WARM_TARGET_SECONDS} s, is {verdict}.")


if __name__ == "__main__":
    main()
