"""Build a word from a matrix, given what it means."""

from bisect import bisect
from itertools import accumulate

from trainer import words
from trainer.activities.affixes.joins import how_joined
from trainer.activities.affixes.matrices import matrix_for, word_made
from trainer.activities.affixes.sums import NUMBERS, Sum, choose_sum, meaning_of, sum_of
from trainer.drills.forms import Brief, Mark
from trainer.drills.question import Answer, Hint, Piece, Question
from trainer.errors import Refusal
from trainer.words.root_list import members, read_sum


def _by_its_parts(found: Sum) -> str:
    """For a word with no meaning to give. Empty unless that of every part is known."""
    means = [part.text if part.kind == "base" else part.meaning for part in found.parts]
    return " + ".join(f"“{one}”" for one in means) if all(means) else ""


def _is_plain(word: str) -> bool:
    """The meaning of conserve would do for preserve too, as it does not follow from the parts."""
    return members()[word].guessable if word in members() else bool(sum_of(word).meaning)


def make(brief: Brief) -> Question | None:
    chosen = choose_sum(
        brief,
        lambda one: (
            one.sum.is_regular
            and len(set(one.sum.texts)) == len(one.sum.texts)
            and (_is_plain(one.sum.word) or (brief.word and _by_its_parts(one.sum)))
        ),
    )
    if not chosen:
        return None
    found, core = chosen.sum, chosen.sum.core(chosen.focus)
    meaning = meaning_of(brief, found)
    clue = meaning or _by_its_parts(found)
    if meaning and (brief.clue or not _is_plain(found.word)) and found.has_root:
        clue += f" ({by_parts})" if (by_parts := _by_its_parts(found)) else ""
    rules = brief.learner.word_rules
    if not (matrix := matrix_for(found, core, brief.chance, rules, brief.option_count, clue)):
        return None
    cells = [part for column in matrix.columns for part in column]
    tiles = tuple(
        Piece(
            f"**{part.text}**" if part is matrix.root else part.text,
            note=part.meaning,
            said=f"**{part.text}** means {part.meaning}." if part.meaning else f"**{part.text}**",
        )
        for part in cells
    )
    size = NUMBERS[len(found.parts)]
    return Question(
        "tiles",
        chosen.skill,
        found.word,
        f"Build the word of **{size} parts** that means…"
        if meaning
        else "Build the word whose parts mean…",
        (),
        chosen.ending(brief),
        _hints(found, core),
        tiles,
        right=tuple([part.text for part in cells].index(text) for text in found.texts),
        solution=found.word,
        why=found.why,
        focus=chosen.focus,
        clue=clue,
        columns=tuple(map(len, matrix.columns)),
    )


def _hints(found: Sum, core: int) -> tuple[Hint, ...]:
    before, after = core, len(found.parts) - core - 1
    added = found.parts[core - 1 if before else core + 1]
    shape = f"{NUMBERS[before]} part{'s' * (before != 1)} before **{found.texts[core]}**"
    return (
        Hint(f"You need {shape}, and {NUMBERS[after] if after else 'none'} after it."),
        *([Hint(f"One part means “{added.meaning}”.")] if added.meaning else []),
        Hint(f"Use **{added.text}**."),
    )


def judge(question: Question, answer: Answer) -> Mark:
    """We never say that parts make no word: the dictionary is not the whole language."""
    places, ends = sorted(map(int, answer)), list(accumulate(question.columns))
    root = next(at for at, tile in enumerate(question.options) if "**" in tile.text)
    if root not in places or not 1 < len(places) == len({bisect(ends, at) for at in places}):
        raise Refusal("Add to the root, with no more than one part from each column.")
    texts = [question.options[at].text.replace("**", "") for at in places]
    given = " + ".join(texts)
    if tuple(places) == question.right:
        return Mark(True, question.why, given)
    word = word_made(read_sum("", texts))
    if word == question.word:  # by another road, as with -s and -es
        return Mark(True, question.why, given)
    if not (words.is_word(word) and question.word_rules.accepts(word)):
        return Mark(False, f"That is not the one. {_next_step(question, places, root)}", given)
    real = f"**{word}** is a real word, but not this one."
    if (other := sum_of(word)).texts == tuple(texts):
        real = " ".join([real, *how_joined(other.parts)[:1]])
    return Mark(False, f"{real} {_next_step(question, places, root)}", given, "meaning")


def _next_step(question: Question, places: list[int], root: int) -> str:
    if strays := [question.options[at] for at in places if at not in question.right]:
        means = f", which means “{strays[0].note}”" if strays[0].note else ""
        return f"You do not need **{strays[0].text}**{means}."
    missing = next(at for at in question.right if at not in places)
    return f"Keep what you have, and add a part on the {'left' if missing < root else 'right'}."
