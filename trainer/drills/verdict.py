"""What judging an answer gives, whether a drill or a game asked the question."""

from dataclasses import dataclass

from trainer import drawing

LEVELS = range(1, 6)


@dataclass(frozen=True)
class Verdict:
    """A judged answer. Input that is no answer (empty, a paragraph, rude) is a Refusal instead."""

    correct: bool | None  # None for a pass or a skip: no answer is not a wrong answer
    reason: str  # a sentence for the child; **stars** mark the letters that matter
    word: str  # the forward word that the question was about
    answer: str  # what the pupil gave, as the teacher will read it
    skill: str  # a key of SKILLS
    form: str  # which kind of question it was
    level: int  # the question's difficulty, one of LEVELS
    focus: str = ""  # the sound ("F") or affix ("-ing") at stake
    choices: int = 0  # how many options a guess had; 0 for a free answer
    error: str = ""  # a key of ERRORS, when wrong
    heard: str = ""  # the sound or affix given in place of the focus
    spelling: str = ""  # the right spelling, when a misspelt answer was understood
    question: str = ""  # as it was asked, for the teacher
    options: str = ""  # what there was to choose from, with " | " between

    def __repr__(self) -> str:
        return f"Verdict(correct={self.correct}, answer={self.answer!r}, reason={self.reason!r})"

    def _repr_html_(self) -> str:
        notes = {"Asked": self.question, "Answered": self.answer}
        said = (f"{label}: {text}" for label, text in notes.items() if text)
        return drawing.verdict(self.correct, self.reason, *said)
