"""Cut a word into its parts."""

from dataclasses import replace
from itertools import pairwise

from trainer.activities.affixes.choosing import Built, by_word, choose, readings_of, shows
from trainer.drills import pieces
from trainer.drills.forms import Brief, Mark
from trainer.drills.question import Answer, Hint, Part, Question

_LONGEST = 13


def _has_one_seam(built: Built) -> bool:
    """Run|ning and runn|ing are both fair, and so are bake|d and bak|ed, so neither is asked."""
    change, prefix = built.example.change, built.affix.is_prefix
    tidy = change in ("", "y_to_i") or (change == "drop_e" and built.affix.letters[0] != "e")
    inner = by_word().get(built.base, ())
    return tidy and not any(one.affix.is_prefix == prefix for one in inner)


def _cut_of(built: Built, word: str) -> int:
    size = len(built.affix.letters)
    return size if built.affix.is_prefix else len(word) - size


def _chunks(word: str, cuts: list[int]) -> list[str]:
    return [word[start:end] for start, end in pairwise([0, *cuts, len(word)])]


def make(brief: Brief) -> Question | None:
    def fits(built: Built) -> bool:
        changed = built.example.change and brief.level < 3 and not brief.word
        return len(built.word) <= _LONGEST and not changed and _has_one_seam(built)

    if not (built := choose(brief, fits)):
        return None
    word, affix = built.word, built.affix
    end = "front" if affix.is_prefix else "end"
    question = Question(
        "split",
        built.side,
        word,
        f"Snip the **{built.side}** off the {end}.",
        (pieces.word_piece(brief, word),),
        built.ending(brief),
        (
            Hint("Look for a smaller word inside it."),
            Hint(f"The {built.side} means “{affix.meaning}”."),
            Hint(f"The smaller word is **{built.base}**."),
        ),
        right=(_cut_of(built, word),),
        why=built.how_made,
        focus=affix.name,
    )
    inner = [one for one in readings_of(built.base) if one.example.meaning]
    if brief.level >= 4 and inner and shows(word, inner[0].affix) and _has_one_seam(inner[0]):
        question = _in_three(question, built, inner[0])
    return replace(question, solution=" | ".join(_chunks(word, list(question.right))))


def _in_three(question: Question, outer: Built, inner: Built) -> Question:
    word = outer.word
    cuts = sorted([_cut_of(outer, word), _cut_of(inner, word)])
    prefix, stem, suffix = _chunks(word, cuts)
    parts = (Part(prefix, True), *pieces.letter_parts(stem), Part(suffix, True))
    return replace(
        question,
        ask="Snip off the **prefix** and the **suffix**.",
        right=tuple(cuts),
        ending=replace(question.ending, parts=parts),
        hints=(*question.hints[:2], Hint(f"The word in the middle is **{inner.base}**.")),
        why=f"**{prefix}-** + {inner.base} + **-{suffix}** makes {word}.",
    )


def judge(question: Question, answer: Answer) -> Mark:
    word, cuts = question.word, sorted(map(int, answer))
    chunks = _chunks(word, cuts)
    given = " | ".join(chunks)
    if tuple(cuts) == question.right:
        return Mark(True, question.why, given)
    if len(cuts) != len(question.right):
        needed = "one snip" if len(question.right) == 1 else "two snips"
        return Mark(False, f"This word needs {needed}.", given)
    is_prefix = question.skill == "prefix"
    if len(cuts) == 1 and abs(cuts[0] - question.right[0]) > len(word) // 2:
        where = "front" if is_prefix else "end"
        return Mark(
            False, f"A {question.skill} is at the **{where}** of a word.", given, "wrong_end"
        )
    # The pupil's own scraps of the word are not said back: some would be rude.
    return Mark(False, "Not there. Snip where a smaller word begins or ends.", given)
