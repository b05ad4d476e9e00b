"""Chooses a word that is safe to turn round, and long enough for the learner's step."""

from trainer.drills import bank, pieces
from trainer.drills.forms import Brief
from trainer.words import familiar, recorded

_LENGTHS = {1: range(3, 5), 2: range(4, 6), 3: range(5, 7), 4: range(6, 9), 5: range(7, 12)}
_LONGEST = 16


def wants_pictures(brief: Brief) -> bool:
    return pieces.wants_pictures(brief.learner)


def turnable(word: str) -> bool:
    return word != word[::-1] and len(word) <= _LONGEST and bank.reversible(word)


def choose(brief: Brief, easier: int = 0, wrong_readings: int = 0) -> str | None:
    """Prefers a word with a picture or a clue, so that the question can end on its meaning."""
    if brief.word:
        return brief.word if turnable(brief.word) else None
    lengths = _LENGTHS[max(brief.level - easier, 1)]
    pool = [
        word
        for length in lengths
        for word in bank.by_length().get(length, ())
        if bank.level_of(word) <= brief.level and word not in brief.request.avoid
        if recorded.backwards(word) and recorded.wrong_readings(word) >= wrong_readings
    ]
    clues = {} if wants_pictures(brief) else brief.request.clues
    meant = [word for word in pool if word in clues or familiar.picture(word)]
    return bank.draw(meant, brief.chance, turnable) or bank.draw(pool, brief.chance, turnable)
