"""Sound questions that are answered with one tap."""

from dataclasses import replace

from trainer.activities.sounds.target import Target, choose, has_sound
from trainer.drills import pieces
from trainer.drills.forms import Brief
from trainer.drills.options import dealt
from trainer.drills.question import Hint, Piece, Question
from trainer.words import sounds


def about(target: Target, ask: str) -> Question:
    """The bare question on this target, for a form to fill in."""
    return Question(
        "pick",
        target.skill,
        target.word,
        ask,
        (target.piece(target.word),),
        target.ending(),
        target.hints(),
        focus=target.focus,
        edge=target.edge,
        stand_in=target.stand_in,
        used=target.brief.used,
    )


def with_options(
    question: Question, target: Target, right: str, wrong: list[Piece], why: str
) -> Question:
    chance = target.brief.chance
    options, place = dealt(target.piece(right), wrong, chance)
    hints = question.hints + pieces.strike_one(len(options), place, chance)
    return replace(question, options=options, right=(place,), solution=right, why=why, hints=hints)


def match_among(target: Target | None, ask: str = "") -> Question | None:
    if not target or not (found := target.matches(1, target.brief.used)):
        return None
    marks = map(target.compare, target.misses(target.brief.option_count - 1, found))
    wrong = [
        pieces.as_wrong(target.piece(mark.answer), mark.reason, mark.error, mark.heard)
        for mark in marks
    ]
    question = about(target, ask or f"Which one **{target.verb}** with the same sound?")
    return with_options(question, target, found[0], wrong, target.compare(found[0]).reason)


def match(brief: Brief) -> Question | None:
    return match_among(choose(brief))


def rhyme(brief: Brief) -> Question | None:
    return match_among(choose(brief, "rhyme", fewest=2), "Which one **rhymes** with it?")


def same_or_different(brief: Brief) -> Question | None:
    if not (target := choose(brief)):
        return None
    same = brief.chance.random() < 0.5
    if not (found := target.matches(1) if same else target.misses(3)):
        return None
    second = brief.chance.choice(found)
    mark = target.compare(second)
    spelt_alike = (
        len({sounds.edge_letters(word, target.edge) for word in (target.word, second)}) < 2
    )
    error = mark.error or ("other" if spelt_alike else "letter_for_sound")
    options = [Piece("same", picture="👍"), Piece("different", picture="👎")]
    wrong = int(same)
    options[wrong] = pieces.as_wrong(options[wrong], mark.reason, error, mark.heard)
    question = about(target, f"Do they **{target.verb[:-1]}** with the same sound?")
    return replace(
        question,
        shown=(*question.shown, target.piece(second)),
        options=tuple(options),
        right=(1 - wrong,),
        solution=options[1 - wrong].text,
        why=mark.reason,
    )


def odd_one_out(brief: Brief) -> Question | None:
    target = choose(brief)
    if not target or not (group := target.matches(brief.option_count - 2)):
        return None
    odd = brief.chance.choice(target.misses(2, group))
    mark, edge = target.compare(odd), target.edge
    group = [target.word, *group]
    spellings = [sounds.edge_letters(word, edge) for word in (*group, odd)]
    wrong = []
    for word, letters in zip(group, spellings, strict=False):
        friend = next(found for found in group if found != word)
        reason = f"{has_sound(word, edge, target.sound)} So does {friend}."
        looks_odd = spellings.count(letters) == 1
        error = "letter_for_sound" if looks_odd else mark.error
        wrong.append(pieces.as_wrong(target.piece(word), reason, error, mark.heard))
    label = sounds.label(target.sound)
    question = about(target, f"Which one **{target.verb}** with a different sound?")
    hints = (question.hints[0], Hint(f"All but one {target.verb[:-1]} with {label}."))
    why = f"{has_sound(odd, edge, mark.heard)} The others {target.verb[:-1]} with {label}."
    return with_options(replace(question, shown=(), hints=hints), target, odd, wrong, why)
