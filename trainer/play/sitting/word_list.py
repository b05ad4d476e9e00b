"""A drill on a teacher's list: each of its words once, and no other word."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Protocol, runtime_checkable

from trainer.curriculum.decks import Entry
from trainer.drills import catalogue
from trainer.drills.forms import Learner, QuestionRequest
from trainer.play.sitting.sitting_state import Asked, State
from trainer.play.sitting.sources import Order, Source, step_after
from trainer.words.text import as_listed

MOST_WORDS = 200  # as many as a hand-out holds


@dataclass(frozen=True)
class Asking:
    """How a list is to be asked. The skill and the focus give way to the word."""

    drill: str
    form: str = ""
    skill: str = ""
    focus: str = ""

    @property
    def reverses(self) -> bool:
        """Whether the teacher has chosen to have the words turned round."""
        return (catalogue.FORMS[self.form] if self.form else catalogue.DRILLS[self.drill]).reverses

    def can_use(self, entry: Entry) -> bool:
        """The same for every pupil, so that the teacher can be told beforehand."""
        reads = not self.form or catalogue.FORMS[self.form].suits(Learner())
        return catalogue.can_ask(self.drill, self.form, entry, Learner(pictures=not reads))

    def usable(self, entries: Sequence[Entry]) -> list[Entry]:
        distinct = {as_listed(entry.word): entry for entry in entries[:MOST_WORDS]}
        return [entry for entry in distinct.values() if self.can_use(entry)]

    def suited_to(self, learner: Learner, entry: Entry) -> "Asking | None":
        """The nearest way to ask this word that the pupil's settings allow."""
        ways = (self, replace(self, form=""), Asking(catalogue.STAND_IN))
        return next((w for w in ways if catalogue.can_ask(w.drill, w.form, entry, learner)), None)

    def keeps_its_drill(self, learner: Learner, entry: Entry) -> bool:
        way = self.suited_to(learner, entry)
        return way is not None and way.drill == self.drill


class ListQuestions:
    """`read` gives the list as it stands, so that an edit reaches a sitting under way."""

    helps = True

    def __init__(
        self,
        asking: Asking,
        first_level: int,
        read: Callable[[], Sequence[Entry]],
        forms: Sequence[str] = (),
    ) -> None:
        """`forms` each get their share of the list, from first to last, where a word allows."""
        self._forms = forms
        self._asking, self._first_level, self._read = asking, first_level, read
        self._entries = asking.usable(read())

    @property
    def length(self) -> int:
        return len(self._entries)

    def left(self, had: set[str]) -> list[Entry]:
        return [entry for entry in self._entries if as_listed(entry.word) not in had]

    def next_order(self, asked: Sequence[Asked], learner: Learner, chance: Random) -> Order | None:
        # A list deleted or emptied under a pupil must not finish the work for them.
        self._entries = self._asking.usable(self._read()) or self._entries
        left = self.left({one.word for one in asked})
        chance.shuffle(left)
        asking = self._asking
        if self._forms and left:
            share = len(asked) * len(self._forms) // (len(asked) + len(left))
            asking = replace(asking, form=self._forms[share])
        for entry in left:
            if way := asking.suited_to(learner, entry):
                forms = [way.form] if way.form else []
                request = QuestionRequest(
                    forms, way.skill, way.focus, entry.word, [entry], only_word=True
                )
                return Order(way.drill, step_after(asked, self._first_level), request)
        return None


@runtime_checkable
class _Listed(Protocol):
    def left(self, had: set[str]) -> list[Entry]: ...


def steps_in(source: Source, state: State) -> int:
    """How long the sitting is. A list's may hold words that have since left the list."""
    if not isinstance(source, _Listed):
        return source.length
    had = [one.word for one in state.asked]
    if state.question and state.phase != "closed":
        had.append(state.question.word)
    return len(had) + len(source.left(set(had)))
