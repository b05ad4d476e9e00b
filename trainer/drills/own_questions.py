"""Questions that a teacher writes in a notebook.

They may be about anything, so their skill is none of the registered ones and moves no rating.
"""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Number
from random import Random

from trainer.drills import skills, typed
from trainer.drills.forms import Form, Mark
from trainer.drills.question import Answer, Ending, Hint, Part, Piece, Question
from trainer.drills.verdict import LEVELS
from trainer.errors import Refusal, not_one_of
from trainer.words.fitness import is_rude

OWN = skills.OWN
TITLE = "Your teacher’s questions"
LONGEST_QUESTION = 200
LONGEST_ANSWER = 60
MOST_WRONG = 5
MOST_RIGHT = 20
_LEVEL = 2  # they have none; at 1, every question is read aloud unasked

Text = str | int | float


@dataclass(frozen=True, init=False)
class Pick:
    """A question with one right option among wrong ones. `why` is shown with the answer."""

    question: str
    right: str
    wrong: tuple[str, ...]
    why: str

    def __init__(
        self,
        question: str,
        right: Text = "",
        wrong: Iterable[Text] | Text = (),
        why: str = "",
        **unknown: object,
    ) -> None:
        for name in unknown:
            raise not_one_of("argument", name, ("question", "right", "wrong", "why"))
        question = _checked(question, "question", LONGEST_QUESTION)
        right = _checked(right, "right", LONGEST_ANSWER)
        options = _several(wrong, "wrong", MOST_WRONG)
        if len({right, *options}) <= len(options):
            raise Refusal(f"“{question}” has the same option twice.")
        vars(self).update(question=question, right=right, wrong=options, why=_reason(why))

    def made(self, chance: Random) -> Question:
        texts = [self.right, *self.wrong]
        chance.shuffle(texts)
        wrong = [place for place, text in enumerate(texts) if text != self.right]
        # With two options, taking one away would be the answer.
        hints = [Hint("One wrong answer has gone.", wrong[0])] if len(wrong) > 1 else []
        return Question(
            "pick",
            OWN,
            self.right,
            self.question,
            (),
            _ending(self.right, self.question),
            tuple(hints),
            options=tuple(Piece(text, reason=_told("It is not", text)) for text in texts),
            right=(texts.index(self.right),),
            solution=self.right,
            why=self.why or _told("The answer is", self.right),
            drill=OWN,
            form="own_pick",
            level=_LEVEL,
        )


@dataclass(frozen=True, init=False)
class Type:
    """A question whose answer is typed. `right` is the answer, or a list of all that count."""

    question: str
    right: tuple[str, ...]
    why: str

    def __init__(
        self, question: str, right: Iterable[Text] | Text = (), why: str = "", **unknown: object
    ) -> None:
        for name in unknown:
            raise not_one_of("argument", name, ("question", "right", "why"))
        question = _checked(question, "question", LONGEST_QUESTION)
        vars(self).update(
            question=question, right=_several(right, "right", MOST_RIGHT), why=_reason(why)
        )

    def made(self, chance: Random) -> Question:
        first = self.right[0]
        hints = [Hint(f"It begins with “{first[0]}”.")] if len(first) > 2 else []
        return Question(
            "type",
            OWN,
            first,
            self.question,
            (),
            _ending(first, self.question),
            tuple(hints),
            solution=first,
            also_right=self.right[1:],
            why=self.why or _told("The answer is", first),
            drill=OWN,
            form="own_type",
            level=_LEVEL,
        )


OwnQuestion = Pick | Type


def _judge_typed(question: Question, answer: Answer) -> Mark:
    given = " ".join(typed.polite(str(answer)).split())
    if len(given) > LONGEST_ANSWER:
        raise Refusal("That is too long. Type just the answer.")
    for right in (question.solution, *question.also_right):
        if _compared(given) == _compared(right):
            reason = question.why if right == question.solution else f"“{right}” is right too."
            return Mark(True, reason, given)
    return Mark(False, "That is not it. Read the question again, and check your spelling.", given)


def _compared(text: str) -> str:
    """Without what a tablet's keyboard adds by itself: capitals, curly quotes, a full stop."""
    plain = unicodedata.normalize("NFC", text).casefold()
    return re.sub("[“”]", '"', re.sub("[‘’]", "'", plain)).removesuffix(".") or plain


def _told(opening: str, answer: str) -> str:
    return f"{opening} “{answer}”" + ("" if answer[-1] in ".?!" else ".")


def _ending(answer: str, question: str) -> Ending:
    return Ending(answer, (), (Part(answer),), question)


def _checked(value: object, name: str, longest: int) -> str:
    if not isinstance(value, str | Number) or value != value:  # pandas' empty cell is NaN
        raise Refusal(f"`{name}` must be text or a number, not {value!r:.40}.")
    text = " ".join(str(value).split())
    if not text:
        raise Refusal(f"`{name}` is missing or empty.")
    if len(text) > longest:
        raise Refusal(f"`{name}` can have at most {longest} characters: “{text[:30]}…”")
    if is_rude(text):
        raise Refusal(
            f"`{name}` has a word that may be taken as rude, so no pupil can be shown it."
        )
    return text


def _several(values: object, name: str, most: int) -> tuple[str, ...]:
    listed = (
        list(values) if isinstance(values, Iterable) and not isinstance(values, str) else [values]
    )
    if not 1 <= len(listed) <= most:
        raise Refusal(f"`{name}` needs from 1 to {most} answers.")
    return tuple(_checked(value, name, LONGEST_ANSWER) for value in listed)


def _reason(why: str) -> str:
    return _checked(why, "why", LONGEST_QUESTION) if why else ""


# No brief makes these: the teacher has written each question already.
FORMS = {
    form.key: form
    for form in (
        Form("own_pick", "Pick one", "👆", "", (OWN,), LEVELS, lambda _: None),
        Form("own_type", "Type it", "⌨️", "", (OWN,), LEVELS, lambda _: None, _judge_typed),
    )
}
