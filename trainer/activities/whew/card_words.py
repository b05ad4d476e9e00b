"""Which words can go on a card of WHEW!."""

from collections.abc import Iterable
from functools import cache
from itertools import islice

from trainer.drills import bank
from trainer.drills.bank import Edge, Unit
from trainer.words.word_edges import edge_sounds

ENOUGH_ANSWERS = 6
FAMILIAR_LEVEL = 3


def answerable(words: Iterable[str], edge: Edge, unit: Unit = "sound") -> list[str]:
    """Those whose sound at that edge is in the dictionary, and in enough familiar words."""

    @cache
    def sharing(sound: str) -> list[str]:
        filed = bank.by_sound(edge, unit).get(sound, ())
        return [word for word in filed if bank.level_of(word) <= FAMILIAR_LEVEL]

    def has_answers(word: str, sound: str) -> bool:
        found = sharing(sound)
        if unit == "rhyme":  # chalk is filed with clock, which is no rhyme in Britain
            sure = (one for one in found if bank.surely_matches(word, one, edge, "any", unit))
            found = list(islice(sure, ENOUGH_ANSWERS + 1))
        return len(found) > ENOUGH_ANSWERS

    return [
        word
        for word in words
        if any(has_answers(word, sound) for sound in edge_sounds(word, edge, "any", unit))
    ]
