"""Affixes backwards: first the bare pattern (gni → -ing), then inside a whole word."""

from collections import Counter
from dataclasses import replace

from trainer import words
from trainer.activities.affixes.choosing import Built, affix_piece, choose, rivals
from trainer.drills import bank, pieces, typed
from trainer.drills.forms import Brief, Mark
from trainer.drills.options import dealt
from trainer.drills.question import Answer, Hint, Piece, Question
from trainer.words import fitness, recorded
from trainer.words.affixes import Affix, affixes
from trainer.words.phones import Phones, bare


def _turns_well(built: Built) -> bool:
    affix = built.affix
    return (
        affix.backwards != affix.letters
        and pieces.clean_both_ways(affix.letters)
        and bank.reversible(built.word)
    )


def _edge(affix: Affix) -> str:
    """Where the affix is in a backwards word."""
    return "ends" if affix.is_prefix else "starts"


def _read_it_back(affix: Affix) -> str:
    return f"Read the letters **{affix.backwards}** from the last to the first."


def _about(brief: Brief, built: Built, ask: str, shown: Piece, wrong: list[Affix]) -> Question:
    affix = built.affix
    place = "last" if affix.is_prefix else "first"
    hints = [Hint(f"It is a {built.side}. Backwards, a {built.side} comes {place}.")]
    means = f" It means “{built.sense}”." if built.sense else ""
    why = f"It is **{affix.name}**.{means}"
    if pieces.sees_backwards(brief.learner):
        heard = f"It {_edge(affix)} with the letters **{affix.backwards}**. Turn them round."
        hints.append(Hint(_read_it_back(affix) if shown.printed else heard))
        why = f"The letters **{affix.backwards}** turned round make **{affix.name}**.{means}"
    slips = [pieces.as_wrong(affix_piece(one), *_slip(brief, affix, one, shown)) for one in wrong]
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


def _at_an_edge(letters: str, text: str) -> bool:
    return text.startswith(letters) or text.endswith(letters)


def _slip(brief: Brief, affix: Affix, picked: Affix, shown: Piece) -> tuple[str, str, str]:
    chose = f"You chose **{picked.name}**."
    if picked.letters == affix.backwards:
        reason = f"{chose} You read those letters as they stand. Turn them round first."
        return reason, "not_reversed", picked.name
    if shown.printed and "…" not in shown.text and _at_an_edge(picked.letters, shown.text):
        chose += " Those letters are there, but this word is backwards."
    elif pieces.sees_backwards(brief.learner) and picked.backwards != picked.letters:
        chose += f" Backwards, that would be spelt **{picked.backwards}**."
    if not shown.printed:
        step = f"Listen again to how this one {_edge(affix)}."
    elif "…" in shown.text:
        step = _read_it_back(affix)
    else:
        step = f"Look at how this one {_edge(affix)}, and turn that round."
    return f"{chose} {step}", "other", picked.name


def _is_heard_in(affix: Affix, phones: Phones) -> bool:
    """Atomic backwards starts with “sim”, which is mis- to the ear."""
    part, whole = (" ".join(bare(one)) for one in (words.backwards(affix.letters).phones, phones))
    return f" {part} " in f" {whole} "


def _lookalikes(brief: Brief, built: Built, unless_in: str, heard: Phones = ()) -> list[Affix]:
    affix = built.affix

    def likeness(other: Affix) -> int:
        return len(set(other.letters) & set(affix.letters)) + 2 * (other.letters == affix.backwards)

    found = [
        other
        for other in rivals(brief, affix)
        if other.letters not in unless_in
        and bare(other.phones) != bare(affix.phones)
        and pieces.clean_both_ways(other.letters)
        and not (heard and _is_heard_in(other, heard))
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
        did, error = "You copied it, so it is still backwards.", "not_reversed"
    elif sorted(given) == sorted(affix.letters):
        did, error = "You have the right letters, in another order.", "order"
    else:
        did, error = _letters_amiss(given, affix), "other"
    return Mark(False, f"{did} {_read_it_back(affix)}", given, error)


def _letters_amiss(given: str, affix: Affix) -> str:
    if strays := [letter for letter in given if letter.isalpha() and letter not in affix.letters]:
        return f"Your answer has the letter **{strays[0]}**, and this word part does not."
    if lost := Counter(affix.letters) - Counter(given):
        some = "a letter:" if lost.total() == 1 else "some letters, such as"
        return f"You left out {some} **{next(iter(lost))}**."
    if not given.isalpha():
        return "Your answer has a mark that is not a letter. Leave it out."
    return f"Your answer is too long. You need just {len(affix.letters)} letters."


def spot_by_eye(brief: Brief) -> Question | None:
    return _spot(brief, "This word is backwards. Which **word part** is in it?", printed=True)


def spot_by_ear(brief: Brief) -> Question | None:
    return _spot(brief, "Listen to it backwards. Which **word part** is in it?", printed=False)


def _spot(brief: Brief, ask: str, printed: bool) -> Question | None:
    def fits(built: Built) -> bool:
        return _turns_well(built) and bool(brief.word or recorded.backwards(built.word))

    if not (built := choose(brief, fits)):
        return None
    shown = pieces.backwards_piece(brief, built.word, printed)
    # An option that is in the word forwards or backwards could fairly be called right.
    if printed:
        wrong = _lookalikes(brief, built, built.word)
    else:
        wrong = _lookalikes(brief, built, f"{built.word} {shown.text}", shown.phones)
    return _about(brief, built, ask, shown, wrong)
