"""A stored match, and the screens that show it, without a browser."""

import json
from dataclasses import replace

from bs4 import BeautifulSoup

from trainer.activities.backwords import GAME
from trainer.activities.backwords.screen import SCREEN
from trainer.games.core import Move
from trainer.play.match.dealing import Player, open_table
from trainer.play.match.table import Table
from trainer.store.people import classes, pupils, teachers
from trainer.store.people.settings import Access
from trainer.ui.screen import perform
from trainer.ui.session import PupilSession

NAMES = ("Ada", "Ben", "Cy", "Dara", "Eli", "Fern", "Gus", "Maximiliana")


class Room:
    """`seats` has a letter a seat: p for a pupil, c for a computer. Seat 0 has the `access`."""

    def __init__(self, store, seats="ppp", access=None, seed=5, **options):
        self.store = store
        name = f"Class {len(classes.every_class(store))}"
        made = classes.create(store, teachers.first(store).id, name)
        self.pupils = [pupils.add(store, made.id, given, "Lane") for given in NAMES[: len(seats)]]
        pupils.set_access(store, self.pupils[0].id, replace(Access(), **(access or {})))
        self.pupils[0] = pupils.get(store, self.pupils[0].id)
        players = [
            Player((pupil,)) if kind == "p" else Player(computer="gentle")
            for pupil, kind in zip(self.pupils, seats, strict=True)
        ]
        self.match = open_table(store, "backwords", players, options, class_id=made.id, seed=seed)
        self.table = Table(store, self.match)

    def screen(self, seat):
        session = None if seat is None else PupilSession(self.store, self.pupils[seat].id, 0)
        return SCREEN(self.table, session)

    @property
    def state(self):
        return self.table.match.state

    def until(self, phase):
        """Play harmless moves until the phase comes round."""
        while self.state.phase != phase:
            if alarm := GAME.due(self.state):
                self.table.append(alarm)
            elif self.state.phase == "read":
                self.table.play(Move("present", self.state.turn))
            else:
                self.table.play(GAME.stand_in(self.state, GAME.waiting_on(self.state)[0]))
        return self


def look(screen):
    return BeautifulSoup(screen.render(), "html.parser")


def press(screen, label, **typed):
    """Press the first control with this in its text."""
    control = next(c for c in look(screen).select(".panel [data-do]") if label in c.get_text())
    perform(screen, control["data-do"], json.loads(control.get("data-args", "{}")) | typed)
