"""Retake the manual's pictures, of invented pupils: `.venv/bin/python scripts/pictures.py`."""

import io
import sys
import tempfile
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import Page

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.support.browser import Tabs, browsing, wait_until_drawn
from tests.support.server import Server
from trainer.drills import judges
from trainer.games.core import Json, Move
from trainer.games.whew.state import EDGES, WhewState
from trainer.play.match.dealing import Player, open_table
from trainer.play.match.table import Table
from trainer.store import Store
from trainer.store.people import pupils
from trainer.store.people.pupils import Pupil

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"
MOST_BYTES = 150_000
NAMES = ("Ada Lane", "Ben Moss", "Cleo Nash", "Dev Owen", "Ella Park", "Finn Shah")
SETTLING_MS = 2500
THINKING_SECONDS = 3


def save(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    page.wait_for_timeout(SETTLING_MS)
    shot = Image.open(io.BytesIO(page.screenshot(style="#notices { display: none }")))
    path = PICTURES / f"{name}.png"
    shot.convert("RGB").quantize(256, Image.Quantize.FASTOCTREE).save(path, optimize=True)
    if path.stat().st_size >= MOST_BYTES:
        raise SystemExit(f"{path} is over {MOST_BYTES:,} bytes.")
    print(path)


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).first.click()


def is_lively(state: WhewState) -> bool:
    words = sum(line.kind == "word" for line in state.round.lines)
    spread = len(set(state.spaces)) == len(state.spaces) and max(state.spaces) >= 10
    return state.phase == "write" and spread and words >= 7


def next_move(table: Table, chance: Random) -> Move:
    state = table.match.state
    seat = table.match.game.waiting_on(state)[0]
    kind, data = "roll", Json()
    if state.phase == "choose":
        kind, data = "choose", {"colour": "green"}
    elif state.phase == "write":
        matching = judges.matches(state.round.word, EDGES[state.round.colour], 1)
        fresh = [word for word in matching if word not in state.round.used]
        kind, data = ("word", {"text": chance.choice(fresh)}) if fresh else ("pass", {})
    return Move(kind, seat, data=data)


def lively_match(store: Store, group: list[Pupil]) -> int:
    options = {"one_screen": True, "timer_factor": 0, "board": "long"}
    for seed in range(50):
        match = open_table(store, "whew", [Player((p,)) for p in group], options, seed=seed)
        table, chance = Table(store, match), Random(seed)
        while not table.match.state.out:
            if is_lively(table.match.state):
                return match
            table.play(next_move(table, chance))
            table.clock.now += THINKING_SECONDS
            table.advance(present=True)
    raise SystemExit("No match came to a lively moment.")


def whew(server: Server, tabs: Tabs) -> None:
    _, group = server.add_class("Elm", NAMES[:4])
    match = lively_match(server.store, group)
    pupils.send_to(server.store, [group[0].id], {"screen": "table", "match": match, "game": "whew"})
    save(tabs.pupil(server, group[0], reduced_motion="reduce"), "whew")


def first_lesson(server: Server, tabs: Tabs) -> None:
    page = tabs.teacher(server, teacher=server.teacher("Invented"))
    page.get_by_label("Class name").fill("Oak")
    page.get_by_label("Paste or type").fill("\n".join(NAMES))
    adding = f"Add {len(NAMES)} pupils"
    page.get_by_role("button", name=adding).wait_for()
    save(page, "first-class")
    press(page, adding)
    press(page, "Print sign-in cards")
    page.locator(".sign-in-card").first.wait_for()
    save(page, "first-cards")
    press(page, "Close")
    press(page, "Lesson")
    press(page, "Teach this lesson")
    page.locator(".register").wait_for()
    page.locator(".onward").click()
    page.get_by_role("heading", name="On the projector").wait_for()
    save(page, "first-teaching")
    page.goto(server.url + "projector")
    save(wait_until_drawn(page), "first-projector")


def today(demo: Server, tabs: Tabs) -> None:
    page = tabs.open(demo.url + "teacher")
    page.locator(".need").first.wait_for()
    save(page, "first-today")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        # The address is only printed: the server listens on this computer alone.
        flags = ("--address", "http://192.168.1.20:8866")
        with Server(Path(folder, "new"), *flags) as server, browsing() as tabs:
            whew(server, tabs)
            first_lesson(server, tabs)
        with Server(Path(folder, "demo"), "--demo") as demo, browsing() as tabs:
            today(demo, tabs)


if __name__ == "__main__":
    main()
