"""Build a word: first from its meaning, later with the spelling change that it needs."""

from dataclasses import replace
from itertools import islice

from trainer import words
from trainer.activities.affixes import wrong_builds
from trainer.activities.affixes.choosing import (
    Built,
    affix_piece,
    choose,
    differ_in_meaning,
    rivals,
)
from trainer.drills import bank, pieces, typed
from trainer.drills.forms import Brief, Mark
from trainer.drills.question import Answer, Hint, Piece, Question
from trainer.words import fitness
from trainer.words.affix_spelling import change_between
from trainer.words.affixes import CHANGES, join

_CHANGE_SHARE = {1: 0.0, 2: 0.4, 3: 0.6, 4: 0.7, 5: 0.7}


def make(brief: Brief) -> Question | None:
    changes = brief.chance.random() < _CHANGE_SHARE[brief.level]
    built = choose(
        brief,
        lambda one: (
            one.example.change != "other" and (brief.word or bool(one.example.change) == changes)
        ),
    )
    if not built:
        return None
    by_meaning = built.affix.is_prefix or brief.level == 1 or brief.chance.random() < 0.3
    if by_meaning and built.example.meaning and built.sense and not built.example.change:
        return _from_meaning(brief, built)
    return _from_parts(brief, built)


def _about(brief: Brief, built: Built, ask: str, hints: tuple[Hint, ...]) -> Question:
    return Question(
        "type",
        built.side,
        built.word,
        ask,
        (),
        built.ending(brief),
        hints,
        solution=built.word,
        why=built.how_made,
        focus=built.affix.name,
    )


def _with_tiles(
    brief: Brief, question: Question, needed: list[Piece], spare: list[Piece]
) -> Question | None:
    dealt = pieces.jumbled(needed, spare, brief.chance)
    return dealt and replace(question, kind="tiles", options=dealt[0], right=dealt[1])


def _from_meaning(brief: Brief, built: Built) -> Question | None:
    affix, base = built.affix, built.base
    place = "in front" if affix.is_prefix else "on the end"
    hints = (
        Hint(f"Take **{base}** and put one more tile {place}."),
        Hint(f"You need the {built.side} that means “{affix.meaning}”."),
        Hint(f"Use **{affix.name}**."),
    )
    question = _about(brief, built, "Build the word that means…", hints)
    others = (
        other
        for other in rivals(brief, affix)
        if differ_in_meaning(affix, other)
        and not words.is_word(join(base, other.name))
        and not any(map(fitness.is_rude, (base + other.letters, other.letters + base)))
    )
    spare = [
        Piece(other.letters, other.phones, heard=other.name)
        for other in islice(others, brief.option_count - 1)
    ]
    needed = [pieces.word_piece(brief, base), Piece(affix.letters, affix.phones)]
    question = replace(question, clue=built.example.meaning)
    return _with_tiles(brief, question, needed[::-1] if affix.is_prefix else needed, spare)


def _from_parts(brief: Brief, built: Built) -> Question | None:
    affix, base = built.affix, built.base
    change = CHANGES.get(built.example.change, "Nothing changes. Just join them.")
    hints = (Hint(f"Does the spelling of **{base}** have to change?"), Hint(change))
    parts = (pieces.word_piece(brief, base), affix_piece(affix))
    question = _about(brief, built, "Join the parts. Mind the **spelling**!", hints)
    question = replace(question, shown=parts[::-1] if affix.is_prefix else parts)
    if brief.learner.types and brief.level >= 4:
        return question
    if affix.is_prefix:
        return _with_tiles(brief, question, [Piece(affix.letters), Piece(base)], [Piece("e")])
    front = built.word.removesuffix(affix.letters)
    stem = base[: min(len(built.unchanged), len(base) - base.endswith(("e", "y")))]
    middle = front[len(stem) :]
    tempting = [*base[len(stem) :], *(["i"] if base.endswith("y") else [stem[-1], "e"])]
    spare = [letter for letter in dict.fromkeys(tempting) if letter not in middle]
    if any(fitness.is_rude(stem + letter + affix.letters) for letter in ["", *spare]):
        return None
    needed = [Piece(text) for text in (stem, *middle, affix.letters)]
    return _with_tiles(brief, question, needed, [Piece(letter) for letter in spare])


def judge(question: Question, answer: Answer) -> Mark:
    tiles = [] if isinstance(answer, str) else [question.options[place] for place in answer]
    given = typed.one_word("".join(tile.text for tile in tiles) or str(answer))
    if given == question.word or _is_other_spelling(question, given):
        return Mark(True, question.why, given)
    return wrong_builds.explain(question, given, tiles)


def _is_other_spelling(question: Question, given: str) -> bool:
    """Travelled and traveled are both right, and so are nonstop and non-stop."""
    if question.skill == "prefix" and given.startswith(question.focus):
        return given.replace("-", "", 1) == question.word
    if not question.shown or question.skill == "prefix" or not words.is_word(given):
        return False
    base = question.shown[0].text
    regular = change_between(base, question.focus, given) != "other"
    return regular and bank.sound_alike(given, question.word)
