"""A check's questions: parallel forms, which follow one blueprint with different words."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import log
from random import Random

from trainer.drills import bank, catalogue
from trainer.drills.forms import Form, Learner, QuestionRequest
from trainer.drills.question import Question
from trainer.drills.skills import SKILLS
from trainer.play.sitting.sitting_state import Asked
from trainer.play.sitting.sources import Order, completed
from trainer.store import Store
from trainer.store.record import attempts, scores

CHECKS_RECALLED = 6
_LETTERS_A_LEVEL = 3
_SAMPLES_A_SLOT = 5
_TRIES_WITH_FOCUS, _TRIES_WITHOUT = 8, 4
# What each departure from the blueprint costs, beside 1 for a level of word difficulty.
_WRONG_KIND, _TWICE, _SEEN_LAST_TIME, _OTHER_FOCUS = 100.0, 50.0, 4.0, 1.0
_NEAR_ENOUGH = 0.2


@dataclass(frozen=True)
class Slot:
    """What one question of the check is like, every time."""

    form: str
    focus: str
    choices: int
    difficulty: float


def difficulty(word: str) -> float:
    """By how late children know the word, and by its length."""
    return bank.level_of(word) + len(word) / _LETTERS_A_LEVEL


@lru_cache(maxsize=4096)
def _blueprint(skill: str, learner: Learner, forms: tuple[str, ...]) -> tuple[Slot, ...]:
    """A slot for each form: the middling one of some questions drawn with fixed seeds."""
    if not forms:
        return ()
    earlier = _blueprint(skill, learner, forms[:-1])
    request = completed(QuestionRequest([forms[-1]], skill), [])
    chance = Random(f"{skill}/{learner.level}/{len(forms)}")
    drawn = [
        catalogue.make_question(SKILLS[skill].drill, learner, chance, request)
        for _ in range(_SAMPLES_A_SLOT)
    ]
    used = Counter(slot.focus for slot in earlier)
    least = min(used[one.focus] for one in drawn)
    spread = sorted((q for q in drawn if used[q.focus] == least), key=lambda q: difficulty(q.word))
    model = spread[(len(spread) - 1) // 2]
    return (*earlier, Slot(model.form, model.focus, model.choices, difficulty(model.word)))


def recent_words(store: Store, pupil_id: int, skill: str) -> dict[str, int]:
    """The words of the pupil's latest checks of the skill, each with how many checks ago."""
    taken = scores.of_kind(store, [pupil_id], "check")
    same = [one for one in taken if one.subject.partition("/")[0] == skill][-CHECKS_RECALLED:]
    return {
        attempt.word: len(same) - place
        for place, one in enumerate(same)
        for attempt in attempts.of_sitting(store, one.sitting_id)
    }


@dataclass(frozen=True)
class CheckQuestions:
    """For each slot of the blueprint, the nearest of a few questions on words not met lately."""

    skill: str
    level: int
    length: int
    read_recent: Callable[[], Mapping[str, int]] = dict
    helps: bool = False

    @cached_property
    def _recent(self) -> Mapping[str, int]:
        return self.read_recent()

    def next_order(self, asked: Sequence[Asked], learner: Learner, chance: Random) -> Order | None:
        if catalogue.is_switched_off(self.skill, learner):
            return None  # another skill's questions would spoil the score
        drill, learner = SKILLS[self.skill].drill, replace(learner, level=self.level)
        if not catalogue.drill_named(drill).suits(learner):
            return Order(drill, self.level)  # the sitting finds a stand-in
        if not (slots := self._slots(learner, len(asked) + 1)):
            return Order(drill, self.level, QuestionRequest(skill=self.skill))
        # A word that had to be harder or easier than its slot is made up for by the next.
        owed = sum(slot.difficulty for slot in slots) - sum(difficulty(one.word) for one in asked)
        slot = slots[-1]
        slot = replace(slot, difficulty=min(max(owed, slot.difficulty - 1), slot.difficulty + 1))
        tried = []
        for question in self._candidates(slot, asked, learner, chance):
            tried.append((self._misfit(question, slot, asked), question))
            if tried[-1][0] <= _NEAR_ENOUGH:
                break
        return Order(drill, self.level, question=min(tried, key=lambda one: one[0])[1])

    def _slots(self, learner: Learner, count: int) -> tuple[Slot, ...]:
        def forms(among: Sequence[Form]) -> list[str]:
            return [one.key for one in among if one.is_plain and one.comes_for(self.skill)]

        drill = SKILLS[self.skill].drill
        keys = forms(catalogue.rungs(drill, learner)) or forms(catalogue.forms_for(drill, learner))
        # The blueprint stays put as the class drops a word, or moves on through the sequence.
        steady = replace(learner, word_rules=replace(learner.word_rules, dropped=(), taught=""))
        in_turn = tuple(keys[place % len(keys)] for place in range(count)) if keys else ()
        return _blueprint(self.skill, steady, in_turn)

    def _candidates(
        self, slot: Slot, asked: Sequence[Asked], learner: Learner, chance: Random
    ) -> Iterator[Question]:
        """Only the last check's words are ruled out. With more, a small bank would give way to
        harder words, and each check would be harder than the one before."""
        avoid = [word for word, ago in self._recent.items() if ago == 1]
        if learner.word_rules.taught:
            avoid = []  # they may be all that the class can read. `_misfit` still prefers others
        for focus, tries in ((slot.focus, _TRIES_WITH_FOCUS), ("", _TRIES_WITHOUT)):
            request = completed(QuestionRequest([slot.form], self.skill, focus), asked, avoid)
            for _ in range(tries):
                made = catalogue.make_question(SKILLS[self.skill].drill, learner, chance, request)
                yield made
                # A search that fails is slow, and would fail again: too few words are taught.
                if made.form != slot.form or made.skill != self.skill:
                    return
                if made.word in request.avoid or (focus and made.focus != focus):
                    break

    def _misfit(self, question: Question, slot: Slot, asked: Sequence[Asked]) -> float:
        ago = self._recent.get(question.word)
        return (
            _WRONG_KIND * ((question.form != slot.form) + (question.skill != self.skill))
            + _TWICE * any(one.word == question.word for one in asked)
            + (_SEEN_LAST_TIME / ago**2 if ago else 0)
            + _OTHER_FOCUS * (question.focus != slot.focus)
            + abs(log((question.choices or 1) / (slot.choices or 1))) / 2
            + abs(difficulty(question.word) - slot.difficulty)
        )
