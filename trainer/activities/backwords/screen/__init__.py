"""BACKWORDS on a screen: one pupil's, a group's, or the projector's."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from trainer import words
from trainer.activities.backwords.screen.prompts import prompt_for
from trainer.activities.backwords.story import sentence
from trainer.drills.backwards_judges import without_the_reading
from trainer.errors import Refusal
from trainer.games.core import Json, Judged, Move
from trainer.play.rewards.rivals import Moment
from trainer.ui.games.needs import needs_at
from trainer.ui.games.table import TableScreen
from trainer.ui.screen import action
from trainer.words.affixes import Affix, affixes

GUIDED_TURNS = 10
NEWS_LINES = 2
CARD_EVENTS = ("bumped", "shed", "gifted", "took")


@dataclass(frozen=True)
class Feedback:
    text: str
    right: bool
    key: int  # a new key shakes it again


@dataclass
class Notes:
    """What this screen remembers about the word in play. None of it is part of the match."""

    question: int = -1
    undos: int = 0  # an undo or an overrule makes the notes untrue
    buzzer: int | None = None  # at a shared screen, who has stepped up to answer
    judging: str = "first"  # what the reader's next tap means: "first", "tie" or "false"
    tied: set[int] = field(default_factory=set)
    feedback: Feedback | None = None
    tapped: list[int] = field(default_factory=list)  # an EXAM word's letters, by their places


class BackwordsScreen(TableScreen):
    template = "backwords/table.html"
    TAPS = ("mark", "skip", "give")

    _notes = Notes()
    _resting_until = 0.0
    _types_exam = False

    def moment(self) -> str:
        state = self.table.match.state
        return f"{state.turns}.{state.question}"

    def guide_is_over(self) -> bool:
        return super().guide_is_over() or self.table.match.state.turns > GUIDED_TURNS

    def moment_for_rival(self, seat: int) -> Moment | None:
        cards = [event for event in self.table.view(None)["events"] if event["kind"] in CARD_EVENTS]
        is_given_one = any(event.get("to", event["seat"]) == seat for event in cards)
        return "setback" if is_given_one else super().moment_for_rival(seat)

    @property
    def notes(self) -> Notes:
        now = (self.table.match.state.question, self.table.match.undos)
        if (self._notes.question, self._notes.undos) != now:
            self._notes = Notes(*now)
        return self._notes

    @property
    def shared(self) -> bool:
        """True if several people look at this screen, so that a card must be hidden."""
        return self.table.one_screen and len(self.mine) > 1

    def context(self) -> dict[str, Any]:
        view, buzzers = self._view_and_buzzers()
        asked = view["race"] or view["exam"] or {}
        self._resting_until = asked.get("waits_until", 0.0)
        resting = self._resting_until > self.table.now
        self._resting_until *= resting
        told = {**self.names, **({} if self.seat is None else {self.seat: "you"})}
        needs = needs_at(self)
        way = self._way_to_answer(view, needs.forwards_only)
        prompt = prompt_for(
            view, self.names, shared=self.seat is None, buzzing=bool(buzzers), way=way
        )
        puzzle = self._puzzle(view)
        return super().context() | {
            "view": view,
            "me": view["seat"],
            "prompt": prompt,
            "buzzers": buzzers,
            "notes": self.notes,
            "shared": self.shared,
            "resting": resting,
            "feedback": self.notes.feedback or self._whispered(view),
            "news": [sentence(event, told) for event in view["story"][-NEWS_LINES:]],
            "needs": needs,
            "forwards_only": needs.forwards_only,
            "way": way,
            "due": view["exam"] and self._member_due(view["exam"]),
            "board": {"spaces": view["spaces"], "yellow": view["yellow"]},
            "pieces": self._pieces(view),
            "puzzle": puzzle,
            "puzzle_phones": puzzle and words.backwards(puzzle.letters).phones,
        }

    def _way_to_answer(self, view: Json, forwards_only: bool) -> str:
        """Other than the usual. With neither sound nor reversed print, the forward word must do."""
        if forwards_only and not self.voice:
            return "forwards"
        may_type = view["exam"] and view["exam"].get("may_type") and not forwards_only
        return "typed" if self._types_exam and may_type else ""

    def _view_and_buzzers(self) -> tuple[Json, list[int]]:
        """A shared screen shows the view of whichever seat has something to do."""
        if self.seat is not None or not self.mine:
            return self.table.view(self.seat), []
        views = {seat: self.table.view(seat) for seat in dict(self.mine)}
        racing = [s for s, view in views.items() if "call" in view["moves"]]
        if self.notes.buzzer in racing:
            return views[self.notes.buzzer], []
        if racing:
            return views.get(views[racing[0]]["race"]["reader"]) or self.table.view(None), racing
        leading = {"roll", "move", "give", "present", "award", "choose_tester", "begin"}
        for view in views.values():
            if leading.union(("mark", "answer")).intersection(view["moves"]):
                return view, []
        return self.table.view(None), []

    def _pieces(self, view: Json) -> Json:
        targets = view["destinations"] if "move" in view["moves"] else []
        elsewhere = [to for to in targets if to["space"] != view["seats"][view["actor"]]["space"]]
        return {
            "id": self.table.match.length,
            "pawns": [
                {"space": seat["space"], **figure.for_board()}
                for seat, figure in zip(view["seats"], self.table.figures, strict=True)
            ],
            "active": view["actor"],
            "targets": elsewhere or targets,
            "gifts": [
                {
                    "giver": event["seat"] if event["kind"] in ("bumped", "shed") else None,
                    "receiver": event.get("to", event["seat"]),
                }
                for event in view["events"]
                if event["kind"] in CARD_EVENTS
            ],
        }

    def _member_due(self, exam: Json) -> Json:
        """Which member of a one-pawn team this EXAM word is for."""
        place = (exam["seat"], exam["member"])
        pupil = self.table.pupils.get(place)
        in_team = self.table.match.seats[exam["seat"]].members > 1
        return {"name": pupil.given if pupil and in_team else "", "here": place in self.mine}

    def _puzzle(self, view: Json) -> Affix | None:
        """Something for a waiting pupil to turn round."""
        if self.session is None or self.shared or view["guided"]:
            return None
        return _puzzles()[(int(view["turns"]) // 2 + self.table.saved.id) % len(_puzzles())]

    def _whispered(self, view: Json) -> Feedback | None:
        for event in view["events"]:
            if event.get("private"):
                return Feedback(sentence(event, {}), event["kind"] == "right", len(self.table.log))
        return None

    def play(self, move: Move, ticket: str) -> Judged | None:
        before = self.notes
        judged = super().play(move, ticket)
        if judged is None or move.kind == "show_letters":
            return judged
        notes = self.notes
        notes.buzzer, notes.judging, notes.tied, notes.tapped = None, "first", set(), []
        notes.feedback = self._whispered(self.table.view(move.seat))
        # A verdict's reason says more, but may spell the word backwards.
        explain = move.kind in ("pick", "call") or not needs_at(self).forwards_only
        if notes.feedback and explain and self.verdict and self.verdict.correct is False:
            reason = self.verdict.reason
            if move.kind == "answer" and self.notes is before:  # another go, so no answer yet
                reason = without_the_reading(reason)
            notes.feedback = Feedback(reason, False, notes.feedback.key)
        return judged

    def tick(self, present: bool) -> bool:
        changed = super().tick(present)
        return self._fall_back_to_print() or changed or 0 < self._resting_until <= self.table.now

    def _fall_back_to_print(self) -> bool:
        """With no sound and no person to read aloud, the word has to be shown."""
        if self.voice or self.table.is_shared or not self.mine or needs_at(self).forwards_only:
            return False
        seat, member = self.mine[0]
        view = self.table.view(seat)
        if "show_letters" not in view["moves"] or "spelling" in view["race"]:
            return False
        if view["race"]["program_reads"] or view["seats"][view["race"]["reader"]]["computer"]:
            with suppress(Refusal):  # paused, or the word has just ended
                return bool(self.table.play(Move("show_letters", seat, member)))
        return False

    @action
    def buzz(self, seat: int | None) -> None:
        self.notes.buzzer, self.notes.feedback = seat, None

    @action
    def type_exam(self, on: bool) -> None:
        self._types_exam = on

    @action
    def tap_letter(self, question: int, place: int) -> None:
        """The last of an EXAM word's letters to be tapped gives them all in as the answer."""
        view, notes = self._view_and_buzzers()[0], self.notes
        if "answer" not in view["moves"] or question != notes.question:
            return
        word, seat, member = (view["exam"][key] for key in ("word", "seat", "member"))
        if place in notes.tapped:
            del notes.tapped[notes.tapped.index(place) :]
        elif place in range(len(word)):
            notes.tapped.append(place)
        if len(notes.tapped) == len(word):
            text, notes.tapped = "".join(word[at] for at in notes.tapped), []
            self.play(Move("answer", seat, member, {"text": text}), self._ticket(seat, member))

    @action
    def all_pass(self, question: int) -> None:
        for seat in self._view_and_buzzers()[1]:
            self.table.play(Move("give_up", seat), lambda: self.notes.question == question)

    @action
    def judge_as(self, way: str) -> None:
        self.notes.judging = way if way in ("tie", "false") else "first"
        self.notes.tied = set()

    @action
    def mark_tied(self, seat: int) -> None:
        if seat in range(len(self.table.match.seats)):
            self.notes.tied ^= {seat}


@cache
def _puzzles() -> list[Affix]:
    easy = (affix for affix in affixes().values() if affix.level <= 3 and len(affix.letters) > 1)
    return [affix for affix in easy if words.is_reversible(affix.letters)]


SCREEN = BackwordsScreen
