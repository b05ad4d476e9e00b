"""Moves for scripted pupils at a table of BACKWORDS. The script may look at the cards."""

import html
import re
from dataclasses import dataclass, field

from trainer.activities.backwords import race

CHOICES = {"give": "to", "choose_tester": "tester"}
WRONG_WORD = "zzzz"


@dataclass
class Scripted:
    seat: int
    kind: str
    data: dict = field(default_factory=dict)
    answer: tuple | None = None  # (the seat that answered, the word, whether rightly)

    def arguments(self, page, table):
        """What the page's own button would send, once the page shows the table as it is."""
        page.wait_for(lambda: int(re.search(r'data-moves="(\d+)"', page.html)[1]) >= len(table.log))
        ticket = re.search(r'"ticket": "(.+?)"', html.unescape(page.html))[1]
        return {"kind": self.kind, "seat": self.seat, "member": 0, "ticket": ticket} | self.data


def is_settling(table):
    """True in the moment after a right guess, when another may still tie with it."""
    state = table.match.state
    return state.phase == "guess" and bool(race.current(state).right)


def next_move(table, slips):
    """None while the table is settling. `slips` counts up, and every third word is first missed."""
    state = table.match.state
    if is_settling(table):
        return None
    if state.phase == "guess":
        now = race.current(state)
        word, first, last = state.word_in(now).word, now.still_guessing[0], now.still_guessing[-1]
        if not now.wrong and next(slips) % 3 == 0 and first != last:
            return Scripted(first, "guess", {"text": WRONG_WORD}, (first, word, False))
        kind, data = ("call", {}) if word == word[::-1] else ("guess", {"text": word})
        return Scripted(last, kind, data, (last, word, True))
    if state.phase == "test":
        answer = (state.exam.seat, state.word_on(state.exam).word, True)
        return Scripted(state.exam.tester, "mark", {"correct": True}, answer)
    seat = table.match.game.waiting_on(state)[0]
    view = table.view(seat)
    kind = view["moves"][0]
    if kind == "move":
        furthest = max(view["destinations"], key=lambda to: to["space"])
        return Scripted(seat, kind, {"direction": furthest["direction"]})
    return Scripted(seat, kind, {CHOICES[kind]: view["choices"][0]} if kind in CHOICES else {})
