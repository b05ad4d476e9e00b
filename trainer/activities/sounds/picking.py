"""Sound questions that are answered with one tap."""

from dataclasses import replace

from trainer.activities.sounds.reasons import has_sound, next_step
from trainer.activities.sounds.target import Target, choose
from trainer.drills import bank, pieces
from trainer.drills.forms import Brief
from trainer.drills.options import dealt
from trainer.drills.question import Hint, Piece, Question
from trainer.words import sounds, word_edges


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


def _other_letters(target: Target, word: str, match: str) -> str:
    """For phone and fish, but not for bell and bowl."""
    ours, theirs = (set(word_edges.edge_letters(one, target.edge)) - {"e"} for one in (word, match))
    is_striking = target.shows_letters and ours and theirs and not ours & theirs
    return " Different letters can make the same sound." if is_striking else ""


def match_among(target: Target | None, ask: str = "") -> Question | None:
    if not target or not (found := target.matches(1, target.brief.used)):
        return None
    marks = map(target.compare, target.misses(target.brief.option_count - 1, found))
    then = next_step(target.word, target.edge, target.sound, target.unit, typed=False)
    wrong = [
        pieces.as_wrong(target.piece(mark.answer), f"{mark.reason} {then}", heard=mark.heard)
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
    options = [Piece("same", picture="👍"), Piece("different", picture="👎")]
    wrong = int(same)
    note = _other_letters(target, target.word, second) if same else ""
    reason = (
        f"You chose “{options[wrong].text}”. {mark.reason}{note} "
        f"Say them again, and listen to the {sounds.PLACE[target.edge]}."
    )
    options[wrong] = pieces.as_wrong(options[wrong], reason, heard=mark.heard)
    sides = (target.word, target.sound, second, mark.heard)
    question = about(target, f"Do they **{target.verb[:-1]}** with the same sound?")
    return replace(
        question,
        shown=(*question.shown, target.piece(second)),
        options=tuple(options),
        right=(1 - wrong,),
        solution=options[1 - wrong].text,
        why=mark.reason if same else sounds.contrast(*sides, target.edge),
    )


def odd_one_out(brief: Brief) -> Question | None:
    target = choose(brief)
    if not target or not (group := target.matches(brief.option_count - 2)):
        return None
    if not (misses := list(filter(target.sounds_apart, target.misses(2, group)))):
        return None
    odd, edge, name = brief.chance.choice(misses), target.edge, target.name
    group = [target.word, *group]
    wrong = []
    for word in group:
        friend = next(found for found in group if found != word)
        reason = (
            f"{has_sound(word, edge, target.sound)}, like “{friend}”."
            f"{_other_letters(target, word, friend)} Find the one that does not {edge} with {name}."
        )
        wrong.append(pieces.as_wrong(target.piece(word), reason))
    question = about(target, f"Which one **{target.verb}** with a different sound?")
    hints = (question.hints[0], Hint(f"All but one {edge} with {name}."))
    why = f"{has_sound(odd, edge, bank.sure_sound(odd, edge))}. The others {edge} with {name}."
    return with_options(replace(question, shown=(), hints=hints), target, odd, wrong, why)
