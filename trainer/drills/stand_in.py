"""A teacher's word may be judged through a familiar word that has the same sound at one edge."""

from functools import lru_cache

from trainer.drills import bank
from trainer.drills.bank import Edge, Unit
from trainer.words import heteronyms, lexicon, word_edges
from trainer.words.fitness import is_rude
from trainer.words.phones import Phones


@lru_cache(maxsize=2048)
def judged_like(word: str, phones: Phones | None, edge: Edge, unit: Unit = "sound") -> str:
    """The word itself, if the judges can take it as it is said. Empty if no word will do.

    They cannot where the teacher has chosen another sound, or has allowed a word that they refuse.
    """
    listed = lexicon.pronunciations(word, "us")
    if not (said := phones or next(iter(listed), ())):
        return ""
    sound = word_edges.at_edge(said, edge, unit)
    is_usual = not phones or (said in listed[:1] and not heteronyms.senses(word))
    if (is_usual or _has_only(word, sound, edge, unit)) and not is_rude(word):
        return word

    def order(one: str) -> tuple[bool, bool, int, str]:
        # The same letter too, as one symbol stands for the vowels of both odd and arm.
        other_letter = bank.edge_letter(one, edge) != bank.edge_letter(word, edge)
        return not bank.sure_sound(one, edge, unit), other_letter, bank.level_of(one), one

    alike = sorted(bank.by_sound(edge, unit).get(sound, ()), key=order)
    return next((one for one in alike if one != word and _has_only(one, sound, edge, unit)), "")


def _has_only(word: str, sound: str, edge: Edge, unit: Unit) -> bool:
    """Hair has a second ending, "hay-er", which is no other word. So only the first counts."""
    said = lexicon.pronunciations(word, "us")
    ways = said if heteronyms.senses(word) else said[:1]
    return {word_edges.at_edge(phones, edge, unit) for phones in ways} == {sound}
