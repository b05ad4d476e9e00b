"""Affixes backwards: first the bare pattern (gni → -ing), then inside a whole word."""

from dataclasses import replace

from trainer import words
from trainer.activities.affixes.choosing import Built, affix_piece, choose, rivals
from trainer.drills import bank, pieces, typed
from trainer.drills.forms import Brief, Mark
from trainer.drills.options import dealt
from trainer.drills.question import Answer, Hint, Piece, Question
from trainer.words import fitness
from trainer.words.affixes import Affix, affixes
from trainer.words.phones import bare


def _turns_well(built: Built) -> bool:
    affix = built.affix
    return (
        affix.backwards != affix.letters
        and pieces.clean_both_ways(affix.letters)
        and bank.reversible(built.word)
    )


def _about(brief: Brief, built: Built, ask: str, shown: Piece, wrong: list[Affix]) -> Question:
    affix = built.affix
    place = "last" if affix.is_prefix else "first"
    hints = [Hint(f"It is a {built.side}. Backwards, a {built.side} comes {place}.")]
    why = f"It is **{affix.name}**, which means “{affix.meaning}”."
    if pieces.sees_backwards(brief.learner):
        hints.append(Hint(f"Read **{affix.backwards}** from its last letter to its first."))
        why = f"**{affix.backwards}** turned round is **{affix.name}**: “{affix.meaning}”."
    slips = [pieces.as_wrong(affix_piece(one), *_slip(brief, affix, one)) for one in wrong]
    options, right = dealt(affix_piece(affix), slips, brief.chance)
    return Question(
        "pick",
        "backwards_affix",
        built.word,
        ask,
        (shown,),
        built.ending(brief, turns=True),
        (*hints, *pieces.strike_one(len(options), right, brief.chance)),
        options,
        right=(right,),
        solution=affix.name,
        why=why,
        focus=affix.name,
    )


def _slip(brief: Brief, affix: Affix, picked: Affix) -> tuple[str, str, str]:
    if picked.letters == affix.backwards:
        return "That is still backwards. Start from its last letter.", "not_reversed", picked.name
    error = "other" if picked.is_prefix == affix.is_prefix else "wrong_end"
    if pieces.sees_backwards(brief.learner):
        return f"Backwards, {picked.name} would be **{picked.backwards}**.", error, picked.name
    return f"There is no {picked.name} in this word. Listen again.", error, picked.name


def _lookalikes(brief: Brief, built: Built, unless_in: str) -> list[Affix]:
    affix = built.affix

    def likeness(other: Affix) -> int:
        return len(set(other.letters) & set(affix.letters)) + 2 * (other.letters == affix.backwards)

    found = [
        other
        for other in rivals(brief, affix)
        if other.letters not in unless_in
        and bare(other.phones) != bare(affix.phones)
        and pieces.clean_both_ways(other.letters)
    ]
    near = sorted(found[: 2 + 3 * brief.level], key=likeness, reverse=True)
    return near[: brief.option_count - 1]


def flash(brief: Brief) -> Question | None:
    if not (built := choose(brief, _turns_well)):
        return None
    affix = built.affix
    phones = words.backwards(affix.letters).phones
    text = f"…{affix.backwards}" if affix.is_prefix else f"{affix.backwards}…"
    shown = Piece(text, () if fitness.sounds_rude(phones) else phones, backwards=True)
    wrong = _lookalikes(brief, built, affix.letters)
    question = _about(brief, built, "Turn it round. Which **word part** is it?", shown, wrong)
    if not brief.learner.types or brief.level < 4:
        return question
    hints = (*question.hints[:2], Hint(f"It starts with **{affix.letters[0]}**."))
    return replace(question, kind="type", options=(), right=(), hints=hints)


def judge_typed(question: Question, answer: Answer) -> Mark:
    given = typed.one_word(typed.polite(str(answer)).strip("-–—….") or "-")
    affix = affixes()[question.focus]
    if given == affix.letters:
        return Mark(True, question.why, affix.name)
    if given[::-1] in affix.backwards_forms:
        note = f" As a word part it is spelt **{affix.name}**."
        return Mark(True, question.why + note, given, spelling=affix.name)
    if given == affix.backwards:
        return Mark(
            False, "That is still backwards. Start from its last letter.", given, "not_reversed"
        )
    if sorted(given) == sorted(affix.letters):
        return Mark(False, "Those are the right letters, in another order.", given, "order")
    return Mark(False, f"Read **{affix.backwards}** from its last letter to its first.", given)


def spot_by_eye(brief: Brief) -> Question | None:
    return _spot(brief, "This word is backwards. Which **word part** is in it?", printed=True)


def spot_by_ear(brief: Brief) -> Question | None:
    return _spot(brief, "Listen to it backwards. Which **word part** is in it?", printed=False)


def _spot(brief: Brief, ask: str, printed: bool) -> Question | None:
    if not (built := choose(brief, _turns_well)):
        return None
    shown = pieces.backwards_piece(brief, built.word, printed)
    # An option that is in the word forwards or backwards could fairly be called right.
    wrong = _lookalikes(brief, built, built.word if printed else f"{built.word} {shown.text}")
    return _about(brief, built, ask, shown, wrong)
