"""Back to Front's worksheet."""

from functools import partial
from random import Random

from trainer import words
from trainer.curriculum.deck_kinds import with_clues
from trainer.drills import judges
from trainer.drills.activity import Item, WorksheetPlan
from trainer.drills.forms import OwnWord
from trainer.drills.pieces import backwards_respelling, may_reverse


def _turns(entry: OwnWord) -> bool:
    return entry.word != entry.word[::-1] and may_reverse(entry)


def _name_the_word(entry: OwnWord, _chance: Random) -> Item | None:
    if not _turns(entry):
        return None
    return Item(words.backwards(entry.word).spelling, entry.word, note=entry.clue[:60])


def _write_backwards(entry: OwnWord, _chance: Random) -> Item | None:
    if not _turns(entry):
        return None
    spelling = words.backwards(entry.word).spelling
    return Item(entry.word, f"{spelling} (say {backwards_respelling(entry)})")


def _pick_reading(entry: OwnWord, chance: Random) -> Item | None:
    if not _turns(entry) or entry.reading or len(entry.word) > 9:
        return None
    readings, right = judges.reading_options(entry.word, chance)
    options = tuple(reading.respelling for reading in readings)
    return Item(entry.word, options[right], options) if len(options) == 3 else None


WORKSHEET = WorksheetPlan(
    "Backwards words",
    (
        ("These words are backwards. Write each one forwards.", _name_the_word),
        ("Write each word backwards, then say it aloud.", _write_backwards),
        ("Circle the way to say each word backwards.", _pick_reading),
    ),
    partial(with_clues, easy=True),
)
