"""The words of a mini-lesson on prefixes or suffixes."""

from trainer.drills.activity import Examples
from trainer.words.affixes import CHANGES, affixes, analyse


def _answer(skill: str, word: str) -> str:
    for parts in analyse(word):
        affix = affixes()[parts.affix]
        if affix.is_prefix == (skill == "prefix"):
            pieces = (affix.name, parts.base) if affix.is_prefix else (parts.base, affix.name)
            change = CHANGES.get(parts.change, "")
            return f"{' + '.join(pieces)}; {affix.name} means “{affix.meaning}”. {change}"
    trick = any(word in affix.false_friends for affix in affixes().values())
    return f"It has no {skill}: it only looks as if it does." if trick else ""


def _words_with(_skill: str, focus: str, level: int) -> list[str]:
    examples = affixes()[focus].examples if focus in affixes() else ()
    return [example.word for example in examples if example.level <= level + 1]


EXAMPLES = Examples(_answer, _words_with)
