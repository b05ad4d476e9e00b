"""Scripted pupils who keep playing through whatever happens to the server."""

import http.client
import json
import threading
import time
from collections import Counter
from contextlib import contextmanager, suppress
from random import Random

from websockets.exceptions import WebSocketException

from tests.drills import player as drills
from tests.support.scripted import ScriptedPage
from tests.whew.player import right_words
from trainer.play.match.dealing import Player, open_table
from trainer.store.people import pupils
from trainer.store.people.settings import Access
from trainer.store.record import attempts, matches

LOST = (OSError, http.client.HTTPException, WebSocketException)


def seat_at_whew(store, class_list, seed=None):
    """With no timer, so that no slow machine can upset it."""
    players = [Player((pupil,)) for pupil in class_list]
    match = open_table(
        store, "whew", players, {"timer_factor": 0}, class_id=class_list[0].class_id, seed=seed
    )
    pupils.send_to(store, [p.id for p in class_list], {"screen": "table", "match": match})
    return match


class BusyPupil(threading.Thread):
    def __init__(self, device, pupil, store, pause=0.1):
        super().__init__(daemon=True)
        self.device, self.pupil, self.store, self.pause = device, pupil, store, pause
        self.told = Counter()  # the answers that got feedback
        self.in_doubt = Counter()  # those sent as the connection went
        self.page = None
        self.fault = None
        self.bell = threading.Event()
        self._chance = Random(pupil.id)
        # A timed drill's bell would take away the question that is being answered.
        pupils.set_access(store, pupil.id, Access(timer_factor=0))

    def run(self):
        while not self.bell.wait(self.pause):
            try:
                if self.page is None or not self.page.connected:
                    self._open_page()
                elif "data-sitting" in self.page.html:
                    self._drill_unless_called_away()
                else:
                    self._whew()
            except TimeoutError as stuck:
                self.fault = stuck
                return
            except LOST:
                self.page = None
            except Exception as fault:
                self.fault = fault
                return
        if self.page:
            self.page.close()

    def check_record(self):
        """Every answer that got feedback is there once, and nothing that was never sent."""
        if self.fault:
            raise self.fault
        record = attempts.of_pupils(self.store, [self.pupil.id])
        stored = Counter((one.word, one.answer) if one.match_id else one.id for one in record)
        lost, surplus = self.told - stored, stored - self.told - self.in_doubt
        assert not lost and not surplus, f"{self.pupil.name}: lost {lost}, surplus {surplus}"

    def _open_page(self):
        self.page = None
        with suppress(AssertionError):  # a proxy's error page, while the server is away
            self.page = ScriptedPage(self.device)

    @contextmanager
    def _answering(self, answer):
        self.in_doubt[answer] += 1
        yield
        self.in_doubt[answer] -= 1

    def _drill_unless_called_away(self):
        try:
            self._drill()
        except (TypeError, AssertionError):
            if "data-sitting" in self.page.html:
                raise

    def _drill(self):
        phase = drills.phase_of(self.page)
        if phase == "finished":
            self.page.do("go_home")
            self.page.do("open_drill", drill="sounds")
        elif phase != "open":
            drills.go_on(self.page)
        else:
            state = drills.state_of(self.page, self.store)
            shown = self.page.soup.select_one("[data-sitting]")
            if state.turn != shown["data-turn"]:
                return
            answer = f"{shown['data-sitting']}-{state.number:03}-{len(state.tries)}"
            with self._answering(answer):
                right = bool(state.tries) or self._chance.random() < 0.7
                drills.answer(self.page, self.store, right=right)
                self.told[answer] += 1

    def _whew(self):
        soup = self.page.soup
        if soup.select_one(".home"):
            self.page.do("open_drill", drill="sounds")
        if soup.select_one(".table[data-over]"):
            self.page.do("go_home")
        # From the same sight of the page as the card, so that the two belong together.
        controls = (json.loads(tag["data-args"]) for tag in soup.select("[data-do=move]"))
        offered = {arguments["kind"]: arguments for arguments in controls}
        if "roll" in offered:
            self.page.do("move", **offered["roll"])
        elif "word" in offered and (card := soup.select_one(".whew-card[data-word]")):
            asked = {name: card[f"data-{name}"] for name in ("word", "edge", "unit")}
            word = self._chance.choice(right_words(asked))
            answer = (asked["word"], word)
            if word in self.page.text.split():
                return
            with self._answering(answer):
                self.page.do("move", **offered["word"], text=word)
                own_list = self.page.soup.select(f"[data-pad='{offered['word']['seat']}'] li")
                if word in [one.get_text(strip=True) for one in own_list]:
                    self.told[answer] += 1
                else:
                    self.in_doubt[answer] += 1  # the round ended, and took the lists away


@contextmanager
def lesson(busy_pupils):
    for pupil in busy_pupils:
        pupil.start()
    try:
        yield busy_pupils
    finally:
        for pupil in busy_pupils:
            pupil.bell.set()
        for pupil in busy_pupils:
            pupil.join(60)
    for pupil in busy_pupils:
        pupil.check_record()


def wait_for_play(store, match_ids, busy_pupils, seconds=90):
    """Until each match has moved on or finished, and each pupil has had more feedback."""

    def moved(match):
        return (
            len(matches.log_of(store, match)) > logs[match] or matches.get(store, match).finished_at
        )

    logs = {match: len(matches.log_of(store, match)) for match in match_ids}
    told = {pupil: pupil.told.total() for pupil in busy_pupils}
    deadline = time.monotonic() + seconds
    while not (all(map(moved, logs)) and all(p.told.total() > n for p, n in told.items())):
        for pupil in busy_pupils:
            if pupil.fault:
                raise pupil.fault
        assert time.monotonic() < deadline, [p.page and p.page.text for p in busy_pupils]
        time.sleep(0.1)
