"""Cut a word into its parts."""

from dataclasses import replace
from itertools import pairwise

from trainer.activities.affixes import wrong_cuts
from trainer.activities.affixes.choosing import Built, choose, readings_of, shows
from trainer.drills import pieces
from trainer.drills.forms import Brief, Mark
from trainer.drills.question import Answer, Hint, Part, Question
from trainer.words.affixes import CHANGES, affixes, analyse
from trainer.words.fitness import is_rude

_LONGEST = 13
# Schools also teach these as -tion and -cian, so only "leave a word" makes one cut the right one.
_TAUGHT_LONGER = ("-ion", "-ation", "-ian")
_TAUGHT_WITH_I = ("-es", "-ed", "-ous", "-al")  # bab|ies, cr|ied, fur|ious, industr|ial


def _has_one_seam(built: Built) -> bool:
    """Run|ning and runn|ing are both fair, and so are bake|d and bak|ed, so neither is asked."""
    change, prefix = built.example.change, built.affix.is_prefix
    tidy = change in ("", "y_to_i") or (change == "drop_e" and built.affix.letters[0] != "e")
    two_ways = _TAUGHT_LONGER + (_TAUGHT_WITH_I if change == "y_to_i" else ())
    if not tidy or (change and built.affix.name in two_ways):
        return False
    inner = (affixes()[one.affix] for one in analyse(built.base))  # lead|er|ship has two seams
    return built.is_last_on_its_side and not any(affix.is_prefix == prefix for affix in inner)


def _may_be_cut_rudely(word: str) -> bool:
    """A wrong snip stays on the screen, with a gap where it fell."""
    return any(is_rude(part) for cut in range(1, len(word)) for part in _chunks(word, [cut]))


def _cut_of(built: Built, word: str) -> int:
    size = len(built.affix.letters)
    return size if built.affix.is_prefix else len(word) - size


def _chunks(word: str, cuts: list[int]) -> list[str]:
    return [word[start:end] for start, end in pairwise([0, *cuts, len(word)])]


def _letters(count: int) -> str:
    return "one letter" if count == 1 else f"{count} letters"


def make(brief: Brief) -> Question | None:
    def fits(built: Built) -> bool:
        changed = built.example.change and brief.level < 3 and not brief.word
        is_fair = len(built.word) <= _LONGEST and not changed and _has_one_seam(built)
        return is_fair and not _may_be_cut_rudely(built.word)

    if not (built := choose(brief, fits)):
        return None
    word, affix = built.word, built.affix
    end = "front" if affix.is_prefix else "end"
    whole = " Leave a whole word." if affix.name in _TAUGHT_LONGER else ""
    about = f"means “{built.sense}”" if built.sense else f"has {_letters(len(affix.letters))}"
    question = Question(
        "split",
        built.side,
        word,
        f"Snip the **{built.side}** off the {end}.{whole}",
        (pieces.word_piece(brief, word),),
        built.ending(brief),
        (
            Hint("Look for a smaller word inside it."),
            Hint(f"The {built.side} {about}."),
            Hint(f"The smaller word is **{built.base}**."),
        ),
        right=(_cut_of(built, word),),
        why=built.how_made,
        focus=affix.name,
    )
    inner = [one for one in readings_of(built.base) if one.example.meaning]
    inner = [one for one in inner if shows(word, one.affix) and _has_one_seam(one)]
    if brief.level >= 4 and inner and not whole and inner[0].affix.name not in _TAUGHT_LONGER:
        question = _in_three(question, built, inner[0])
    return replace(question, solution=" | ".join(_chunks(word, list(question.right))))


def _in_three(question: Question, outer: Built, inner: Built) -> Question:
    word = outer.word
    cuts = sorted([_cut_of(outer, word), _cut_of(inner, word)])
    prefix, stem, suffix = _chunks(word, cuts)
    change = CHANGES.get(outer.example.change or inner.example.change, "")
    parts = (Part(prefix, True), *pieces.letter_parts(stem), Part(suffix, True))
    return replace(
        question,
        ask="Snip off the **prefix** and the **suffix**.",
        right=tuple(cuts),
        ending=replace(question.ending, parts=parts),
        hints=(*question.hints[:2], Hint(f"The word in the middle is **{inner.base}**.")),
        why=f"**{prefix}-** + {inner.base} + **-{suffix}** makes {word}. {change}".strip(),
    )


def judge(question: Question, answer: Answer) -> Mark:
    cuts = sorted(map(int, answer))
    given = " | ".join(_chunks(question.word, cuts))
    if tuple(cuts) == question.right:
        return Mark(True, question.why, given)
    return Mark(False, wrong_cuts.explain(question, cuts), given)
