"""Brings a sitting's saved state into line with the verdicts that the teacher has changed."""

from collections.abc import Iterable

from trainer.play.sitting.sitting_state import State, Try
from trainer.store.record.attempts import Attempt

_REASONS = {
    True: "Your teacher marked that right.",
    False: "Your teacher looked at that one again.",
}

Verdicts = dict[tuple[int, int], bool | None]  # by question and try, in order


def attempt_id(sitting_id: str, state: State) -> str:
    """For the next try at the question on screen."""
    return f"{sitting_id}-{state.number:03}-{len(state.tries)}"


def follow(state: State, corrected: Iterable[Attempt]) -> None:
    """`corrected` are all the sitting's attempts."""
    made = list(corrected)
    if not any(one.judged_by == "teacher" for one in made):
        return
    verdicts = dict(sorted((_place(one), one.correct) for one in made))
    _follow_steps(state, verdicts)
    if state.run:
        latest = list(verdicts.values())[len(verdicts) - len(state.run.tries) :]
        for one, correct in zip(state.run.tries, latest, strict=False):
            _mark(one, correct)
    for number, one in enumerate(state.tries):
        _mark(one, verdicts.get((state.number, number), one.correct))
    if right := [at for at, one in enumerate(state.tries) if one.correct]:
        del state.tries[right[0] + 1 :]  # a second go that was never needed
        if state.phase == "open":
            state.close()


def _place(attempt: Attempt) -> tuple[int, int]:
    _, question, tried = attempt.id.rsplit("-", 2)
    return int(question), int(tried)


def _mark(one: Try, correct: bool | None) -> None:
    if correct is not None and correct != one.correct:
        one.correct, one.reason = correct, _REASONS[correct]


def _follow_steps(state: State, verdicts: Verdicts) -> None:
    before = 0
    for step in state.asked:
        # A timed run is every question since the step before it.
        first = step.number if step.score is None else before + 1
        marks = [mark for (number, _), mark in verdicts.items() if first <= number <= step.number]
        before = step.number
        if marks:
            step.solved = any(marks)
            step.correct = None if step.correct is None else marks[0]
            step.score = None if step.score is None else marks.count(True)
