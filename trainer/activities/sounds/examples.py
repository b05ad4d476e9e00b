"""The words of a mini-lesson on beginning sounds, ending sounds or rhyme."""

from random import Random

from trainer.drills import bank, judges, wording
from trainer.drills.activity import Examples
from trainer.errors import Refusal
from trainer.words import word_edges


def _edge(skill: str) -> bank.Edge:
    return "begin" if skill == "begin_sound" else "end"


def _answer(skill: str, word: str) -> str:
    unit: bank.Unit = "rhyme" if skill == "rhyme" else "sound"
    try:
        found = sorted(word_edges.edge_sounds(word, _edge(skill)))
        matches = [other for other in judges.matches(word, _edge(skill), 2, unit) if other != word]
    except Refusal:
        return ""
    if not found or not matches:
        return ""
    Random(word).shuffle(matches)
    alike = ", ".join(sorted(matches, key=lambda one: (bank.level_of(one), len(one) > 5))[:3])
    if unit == "rhyme":
        return f"Rhymes with {alike}."
    return f"{' or '.join(map(wording.sound_name, found))}, as in {alike}."


def _words_with(skill: str, focus: str, level: int) -> list[str]:
    pool = () if skill == "rhyme" else bank.by_sound(_edge(skill)).get(focus, ())
    return [word for word in pool if bank.level_of(word) <= level]


EXAMPLES = Examples(_answer, _words_with)
