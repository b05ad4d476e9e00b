"""Sound reversal (knife → fine), which is not the same skill as reversing letters (was → saw).

Its ladder starts with pairs that work both ways (tip → pit) and ends with pairs that only the
ear can find.
"""

from dataclasses import replace
from functools import cache

from trainer import words
from trainer.drills import bank, judges, pieces, typed
from trainer.drills.backwards_judges import is_spelt_by_ear
from trainer.drills.bank import Accent
from trainer.drills.forms import Brief, Mark
from trainer.drills.kept import kept
from trainer.drills.options import dealt
from trainer.drills.question import Answer, Hint, Piece, Question
from trainer.drills.slips import first_slip
from trainer.drills.verdict import LEVELS
from trainer.words import familiar, flipping, heteronyms, lexicon, phonics
from trainer.words.phones import Phones, bare, is_vowel

_MOST_SOUNDS = 5
_IN_ACCENT = {"us": "an American accent", "uk": "a British accent"}
_EAR_ONLY_SHARE = {1: 0.0, 2: 0.25, 3: 0.7, 4: 0.85, 5: 1.0}


def _said(word: str, accent: Accent) -> Phones:
    return bare(next(iter(lexicon.pronunciations(word, accent)), ()))


@kept
def _short_sayings() -> list[tuple[str, Phones]]:
    short = (word for word in sorted(bank.spoken(LEVELS[-1])) if len(word) <= _MOST_SOUNDS + 2)
    return [(word, said) for word in short if 1 < len(said := _said(word, "us")) <= _MOST_SOUNDS]


@cache
def _short_words() -> dict[Phones, list[str]]:
    index: dict[Phones, list[str]] = {}
    for word, said in _short_sayings():
        index.setdefault(tuple(said), []).append(word)
    return index


def _partners(word: str, said: Phones) -> list[str]:
    found = _short_words().get(said[::-1], []) if said != said[::-1] else []
    return [other for other in found if bank.reversible(other)] if bank.reversible(word) else []


@kept
def _pairs() -> list[tuple[str, str]]:
    """Familiar words that are each other's sounds reversed, in both accents."""
    index = _short_words()
    return [
        (word, other)
        for said, found in index.items()
        if said[::-1] in index
        for word in found
        for other in _partners(word, said)
        if sum(map(is_vowel, said)) == 1 and flipping.surely_flips(word, other)
    ]


@cache
def pairs() -> tuple[tuple[str, str], ...]:
    return tuple((word, other) for word, other in _pairs())


def _choose(brief: Brief) -> tuple[str, str] | None:
    if brief.word:
        accent, word = brief.learner.accent, brief.word
        said = bare(pieces.phones_of(brief, word))
        found = [one for one in _partners(word, said) if flipping.surely_flips(word, one, accent)]
        # The judge takes any reading, so lead would flip to both deal and dell.
        is_clear = found and not heteronyms.senses(word)
        return (word, min(found, key=bank.level_of)) if is_clear else None
    pool = [
        pair
        for pair in pairs()
        if max(map(bank.level_of, pair)) <= max(brief.level, 2)
        and not any(word in brief.request.avoid for word in pair)
    ]
    ear_only = brief.chance.random() < _EAR_ONLY_SHARE[brief.level]
    best = [(word, other) for word, other in pool if (word[::-1] != other) == ear_only]
    return bank.draw(best or pool, brief.chance)


def make(brief: Brief) -> Question | None:
    if not (pair := _choose(brief)):
        return None
    word, other = pair
    said = bare(pieces.phones_of(brief, word))
    ending = pieces.word_ending(brief, other, turns=False)
    names = phonics.names(word, pieces.phones_of(brief, word), brief.learner.accent)[0]
    forwards, flipped = " ".join(names), " ".join(names[::-1])
    meaning = " · ".join(filter(None, [brief.clue_for(other), flipped]))
    question = Question(
        "type",
        "sound_reversal",
        word,
        "Say its **sounds** backwards. What word do you get?",
        (pieces.word_piece(brief, word, pictured=True),),
        replace(ending, meaning=meaning),
        (
            Hint(f"Say it slowly. The sounds are {forwards}."),
            Hint(f"The last sound, {names[-1]}, comes first."),
            Hint(f"Put these together: {flipped}."),
        ),
        solution=other,
        why=f"**{word}** is {forwards}. Flip the sounds and you get **{other}**.",
    )
    if brief.learner.types and brief.level >= 4:
        return question
    misses = _misses(brief, word, other)
    pictured = all(map(familiar.picture, [other, *misses]))

    def option(text: str) -> Piece:
        piece = pieces.word_piece(brief, text, pictured)
        return replace(piece, printed=pieces.reads(brief.learner))

    def wrong_option(miss: str) -> Piece:
        reason, error = _slip(word, said, miss, pieces.reads(brief.learner))
        # The options were chosen to be a sound away, so that alone shows nothing of the pupil.
        return pieces.as_wrong(option(miss), reason, error if miss == word[::-1] else "other")

    wrong = list(map(wrong_option, misses))
    options, right = dealt(option(other), wrong, brief.chance)
    hints = question.hints[:2] + pieces.strike_one(len(options), right, brief.chance)
    return replace(question, kind="pick", options=options, right=(right,), hints=hints)


def _misses(brief: Brief, word: str, other: str) -> list[str]:
    """The letters reversed, if that makes another word, then words a sound away from the answer."""
    goal = _said(other, "us")

    def nearness(said: Phones) -> float:
        in_place = sum(ours == theirs for ours, theirs in zip(goal, said, strict=False))
        return in_place + len(set(goal) & set(said)) / 2 + 1.5 * brief.chance.random()

    near = [said for said in _short_words() if len(said) == len(goal) and said[0] in goal]
    rivals = [_short_words()[said][0] for said in sorted(near, key=nearness, reverse=True)]
    found: list[str] = []
    for rival in [word[::-1], *rivals, *bank.by_length()[3]]:
        if (
            (familiar.level(rival) or LEVELS.stop) <= max(brief.level, 2)
            and not any(bank.sound_alike(rival, taken) for taken in (word, other, *found))
            and not flipping.accents_that_flip(word, rival)
            and flipping.is_said_plainly(rival)
            and bank.reversible(rival)
        ):
            found.append(rival)
        if len(found) == brief.option_count - 1:
            break
    return found


def _slip(word: str, said: Phones, given: str, reads: bool = True) -> tuple[str, str]:
    goal, heard = said[::-1], _said(given, "us")
    start = f"Start with the last sound of “{word}”, {phonics.label(goal[0])}."
    if heard == said:
        return f"Those sounds are still forwards. {start}", "not_reversed"
    if given == word[::-1] and reads:
        return f"That turns the **letters** round, not the **sounds**. {start}", "letter_for_sound"
    slip = first_slip(heard, goal)
    if not slip.at:
        then = start
    elif slip.wanted:
        then = f"After {phonics.label(goal[slip.at - 1])} you need {phonics.label(slip.wanted)}."
    else:
        then = f"Stop after {phonics.label(goal[-1])}."
    is_long = len(heard) > _MOST_SOUNDS or sum(map(is_vowel, heard)) > 1
    if is_long or not flipping.is_said_plainly(given):
        # Its sounds would be too many to follow, or would be named wrongly for some accent.
        if slip.at:
            return f"**{given}** starts right. {then}", "other"
        return f"**{given}** starts with another sound. {start}", "other"
    told = f"**{given}** is {' '.join(map(phonics.label, heard))}"
    if sorted(heard) == sorted(goal):
        return f"{told}: the right sounds, in another order. {then}", "order"
    if slip.kind == "missing":
        return f"{told}, which leaves a sound out. {then}", "missing_sound"
    return f"{told}, so it {'starts right' if slip.at else 'starts wrongly'}. {then}", "other"


def _meant(question: Question, given: str) -> str:
    word = question.word
    if is_spelt_by_ear(given, question.solution):
        return question.solution
    if given == word or (given == word[::-1] and not words.is_word(given)):
        return given
    meant = judges.meant_word(given, word, question.word_rules, question.meant, question.accent)
    if meant not in (given, question.meant) and not is_spelt_by_ear(given, meant):
        raise judges.DidYouMean(given, (meant,))  # every sound counts here, and kep is not keep
    return meant


def _where_it_flips(word: str, other: str) -> str:
    accents = flipping.accents_that_flip(word, other)
    sure = [name for one, name in _IN_ACCENT.items() if flipping.surely_flips(word, other, one)]
    return sure[0] if sure else "some accents" if accents else ""


def judge(question: Question, answer: Answer) -> Mark:
    word, given = question.word, typed.one_word(str(answer))
    said = bare(question.shown[0].phones)
    meant = _meant(question, given)
    respelt = meant if meant != given else ""
    if meant == question.solution:
        return Mark(True, question.why, given, spelling=respelt)
    if flipping.surely_flips(word, meant, question.accent):
        why = question.why.replace(f"**{question.solution}**", f"**{meant}**")
        return Mark(True, why, given, spelling=respelt)
    if where := _where_it_flips(word, meant):
        why = f"Flip the sounds of “{word}” and you get **{meant}**, in {where}."
        return Mark(True, why, given, spelling=respelt)
    reason, error = _slip(word, said, meant)
    return Mark(False, reason, given, error, spelling=respelt)
