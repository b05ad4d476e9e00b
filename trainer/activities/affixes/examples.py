"""The words of a mini-lesson on prefixes or suffixes."""

from trainer.activities.affixes.choosing import readings_of, side_of
from trainer.drills.activity import Examples
from trainer.words.affixes import CHANGES, affixes


def _answer(skill: str, word: str) -> str:
    for built in readings_of(word):
        if built.side == skill:
            means = f"; {built.affix.name} means “{built.sense}”" if built.sense else ""
            change = CHANGES.get(built.example.change, "")
            return f"{built.sum.replace('**', '')}{means}. {change}"
    for affix in affixes().values():
        if side_of(affix) == skill and word in affix.false_friends:
            return f"It has no {skill} {affix.name}: it only looks as if it does."
    return ""


def _words_with(_skill: str, focus: str, level: int) -> list[str]:
    examples = affixes()[focus].examples if focus in affixes() else ()
    return [example.word for example in examples if example.level <= level + 1]


EXAMPLES = Examples(_answer, _words_with)
