"""What an affix means, and whether letters that look like one really are."""

from dataclasses import replace
from itertools import islice

from trainer.activities.affixes.choosing import (
    Built,
    affix_piece,
    choose,
    differ_in_meaning,
    is_fit_to_quote,
    parts_of,
    requested_affixes,
    rivals,
    shows,
    side_of,
    starred,
    teachers_parts,
)
from trainer.activities.affixes.listening import picture_of
from trainer.drills import bank, pieces
from trainer.drills.forms import Brief
from trainer.drills.options import dealt
from trainer.drills.question import Ending, Hint, Piece, Question
from trainer.words import familiar, lexicon
from trainer.words.affixes import Affix


def _meaning_piece(brief: Brief, affix: Affix) -> Piece:
    return Piece(affix.meaning, picture=picture_of(affix) if brief.learner.pictures else "")


def _not_that_meaning(built: Built, picked: Affix) -> str:
    return (
        f"You chose “{picked.meaning}”. That is what **{picked.name}** means. "
        f"Say “{built.base}”, then “{built.word}”. What has changed?"
    )


def make(brief: Brief) -> Question | None:
    if not (built := choose(brief, lambda one: one.sense)):
        return None
    affix = built.affix
    others = (one for one in rivals(brief, affix, same_side=True) if differ_in_meaning(affix, one))
    wrong = [
        pieces.as_wrong(
            _meaning_piece(brief, one), _not_that_meaning(built, one), "meaning", one.name
        )
        for one in islice(others, brief.option_count - 1)
    ]
    options, right = dealt(_meaning_piece(brief, affix), wrong, brief.chance)
    hints = [Hint(f"{built.sum}. How does it change “{built.base}”?")]
    if affix.name == "-ing":  # “moving to music” says nothing of what -ing adds to dance
        hints.append(Hint(f"If someone or something is {built.starred}, when is it happening?"))
    elif built.example.meaning:
        hints.append(Hint(f"{built.starred} means “{built.example.meaning}”."))
    return Question(
        "pick",
        built.side,
        built.word,
        f"What does **{affix.name}** mean in this word?",
        (replace(pieces.word_piece(brief, built.word), text=built.starred),),
        built.ending(brief),
        (*hints, *pieces.strike_one(len(options), right, brief.chance)),
        options,
        right=(right,),
        solution=affix.meaning,
        why=f"**{affix.name}** means “{affix.meaning}”.",
        focus=affix.name,
    )


def _is_fake(word: str, affix: Affix, own: tuple[str, ...] = ()) -> bool:
    """The re of report has no word after it, but a word sum shows it as a prefix all the same."""
    if word not in affix.false_friends or not shows(word, affix):
        return False
    parts = parts_of(word, own)
    return len(parts) == 1 or parts[0 if affix.is_prefix else -1].text != affix.letters


def _false_friends(brief: Brief, affix: Affix) -> list[str]:
    found = [
        word
        for word in affix.false_friends
        if word not in brief.request.avoid and bank.reversible(word) and _is_fake(word, affix)
    ]
    brief.chance.shuffle(found)
    return sorted(found, key=lambda word: max(bank.level_of(word), brief.level))


def _only_letters(word: str, affix: Affix) -> str:
    left = word.removeprefix(affix.letters) if affix.is_prefix else word.removesuffix(affix.letters)
    test = f"Take **{affix.letters}** away from “{word}”, and"
    if len(left) < 2 or not lexicon.is_listed(left):
        return f"{test} no word is left."
    if familiar.level(left) and is_fit_to_quote(left):
        return f"{test} **{left}** is left, which does not help with its meaning."
    return f"{test} what is left does not help with its meaning."


def _can_be_tested(brief: Brief, built: Built) -> bool:
    """Taking -ion from decision leaves no word, so our hint would mislead. The youngest are
    asked about the meaning, and look for the whole of the base.
    """
    plain = bool(built.sense) and not built.example.change
    fits = plain if brief.learner.pictures else built.example.change != "other"
    return fits and bool(built.affix.false_friends)


def real_or_false(brief: Brief) -> Question | None:
    for affix in requested_affixes(brief) if brief.word else ():
        if _is_fake(brief.word, affix, teachers_parts(brief.own_word)):
            return _yes_or_no(brief, affix, brief.word, None)
    built = choose(brief, lambda one: brief.word or _can_be_tested(brief, one))
    if not built or not ((fakes := _false_friends(brief, built.affix)) or brief.word):
        return None
    if brief.level >= 4 and len(fakes) >= 2 and not brief.learner.pictures:
        return _among_fakes(brief, built, fakes[: brief.option_count - 1])
    if brief.word or brief.chance.random() < 0.5:
        return _yes_or_no(brief, built.affix, built.word, built)
    return _yes_or_no(brief, built.affix, fakes[0], None)


def _hints(affix: Affix) -> tuple[Hint, ...]:
    nearly = "" if affix.is_prefix else ", or nearly"  # allergic leaves allerg
    return (
        Hint(f"Cover up **{affix.letters}**. Is a word left{nearly}? Is it part of the meaning?"),
        Hint(f"A real **{affix.name}** most often means “{affix.meaning}”."),
    )


def _yes_or_no(brief: Brief, affix: Affix, word: str, built: Built | None) -> Question:
    if brief.learner.pictures:  # too young for "suffix", and for letters that are "fake"
        ask, yes, no = f"In this word, does **{affix.name}** mean “{affix.meaning}”?", "yes", "no"
        if built and not built.sense:
            ask = f"Is this word made from a smaller word and **{affix.name}**?"
        absent = f"here, {affix.letters} is just part of the word"
        hints: tuple[Hint, ...] = (
            Hint(f"Take away **{affix.letters}**. Is a word left? Is it about the same thing?"),
        )
    else:
        ask, yes, no = (
            f"Is **{affix.name}** a real {side_of(affix)} here, or a fake?",
            "real",
            "fake",
        )
        absent, hints = f"no {side_of(affix)} {affix.name} here", _hints(affix)
    real, fake = Piece(yes, picture="👍"), Piece(no, picture="👎")
    if built:
        why, ending = built.how_made, built.ending(brief)
        reason = f"You chose “{no}”, but “{word}” is made from **{built.base}**. What was added?"
        fake = pieces.as_wrong(fake, reason)
    else:
        why = f"{_only_letters(word, affix)} Here, **{affix.letters}** is just part of the word."
        meaning = brief.clue_for(word) or absent
        parts = pieces.letter_parts(word)
        ending = Ending(word, pieces.phones_of(brief, word), parts, meaning, familiar.picture(word))
        reason = f"You chose “{yes}”. {_only_letters(word, affix)} Try the other answer."
        real = pieces.as_wrong(real, reason, "false_affix", affix.name)
    return Question(
        "pick",
        side_of(affix),
        word,
        ask,
        (replace(pieces.word_piece(brief, word), text=starred(word, affix)),),
        ending,
        hints,
        (real, fake),
        right=(0 if built else 1,),
        solution=yes if built else no,
        why=why,
        focus=affix.name,
    )


def _among_fakes(brief: Brief, built: Built, fakes: list[str]) -> Question:
    affix = built.affix
    wrong = [
        pieces.as_wrong(
            pieces.word_piece(brief, word),
            f"{_only_letters(word, affix)} Try that with the other words.",
            "false_affix",
            affix.name,
        )
        for word in fakes
    ]
    options, right = dealt(pieces.word_piece(brief, built.word), wrong, brief.chance)
    return Question(
        "pick",
        built.side,
        built.word,
        f"In only one word is this a real **{built.side}**. Which?",
        (affix_piece(affix),),
        built.ending(brief),
        _hints(affix) + pieces.strike_one(len(options), right, brief.chance),
        options,
        right=(right,),
        solution=built.word,
        why=built.how_made,
        focus=affix.name,
    )
