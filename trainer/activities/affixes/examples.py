"""The words of a mini-lesson on prefixes, suffixes or roots."""

from trainer.activities.affixes.choosing import readings_of, side_of
from trainer.activities.affixes.sums import ROOTS, sum_of
from trainer.drills.activity import Examples
from trainer.words.affixes import CHANGES, affixes
from trainer.words.root_list import members, roots


def _sum_and_root(word: str) -> str:
    found = sum_of(word)
    means = [f"{one.text} means “{one.meaning}”" for one in found.parts if one.kind == "root"]
    return f"{found.written}; {' and '.join(means)}." if means and found.is_fit else ""


def _answer(skill: str, word: str) -> str:
    if skill == ROOTS:
        return _sum_and_root(word)
    for built in readings_of(word):
        if built.side == skill:
            means = f"; {built.affix.name} means “{built.sense}”" if built.sense else ""
            change = CHANGES.get(built.example.change, "")
            return f"{built.sum.replace('**', '')}{means}. {change}"
    for affix in affixes().values():
        if side_of(affix) == skill and word in affix.false_friends:
            return f"It has no {skill} {affix.name}: it only looks as if it does."
    return ""


def _words_with(skill: str, focus: str, level: int) -> list[str]:
    if skill == ROOTS:
        family = roots()[focus].family if focus in roots() else members().values()
        return [member.word for member in family if member.level <= max(level, 3) + 1]
    examples = affixes()[focus].examples if focus in affixes() else ()
    return [example.word for example in examples if example.level <= level + 1]


EXAMPLES = Examples(_answer, _words_with)
