"""The judgements that drills and games share, so that a pupil has one kind of record."""

from collections import Counter

from trainer import words
from trainer.drills import bank
from trainer.drills.bank import Accent, Edge, Unit
from trainer.drills.options import Reading, match_options, matches, reading_options, word_options
from trainer.drills.skills import ERRORS
from trainer.drills.typed import UnknownWord, one_word, polite
from trainer.drills.verdict import Verdict
from trainer.errors import Refusal
from trainer.words import fitness, lexicon, respelling, reversal, sounds, spelling
from trainer.words.phones import Phones

__all__ = [
    "Reading",
    "UnknownWord",
    "match_options",
    "match_sound",
    "matches",
    "name_the_word",
    "reading_options",
    "say_backwards",
    "told",
    "word_options",
]

_READING_ERRORS = {"forward": "not_reversed", "missing": "missing_sound"}


def name_the_word(word: str, typed: str) -> Verdict:
    """Is this the word that was shown or said backwards? A wrong verdict does not name it."""
    guess = one_word(typed)
    error = ""
    if guess == word:
        reason = f"Turn it round and you get **{word}**."
    elif guess != word[::-1] and _stands_for(guess, word):
        reason = f"That is the word. It is spelt **{word}**."
    elif guess == word[::-1]:
        error, reason = "not_reversed", "That is still backwards. Start from the other end."
    elif sorted(guess) == sorted(word):
        error, reason = "order", "Those are the right letters, in another order."
    elif len(guess) >= len(word) - 2 and not Counter(guess) - Counter(word):
        error, reason = "missing_sound", "Close! The word has a little more in it."
    else:
        error, reason = "other", f"It is not {guess}. Start from the other end and work back."
    return Verdict(
        not error,
        reason,
        word,
        guess,
        "name_backwards",
        "name_the_word",
        bank.level_of(word),
        error=error,
        spelling=word if not error and guess != word else "",
    )


def _stands_for(guess: str, word: str) -> bool:
    return spelling.is_misspelling_of(guess, word) or (
        words.is_word(guess) and bank.sound_alike(guess, word)
    )


def match_sound(
    word: str, edge: Edge, typed: str, accent: Accent = "any", unit: Unit = "sound"
) -> Verdict:
    """Does the typed word share this edge with `word`? The word itself is no answer."""
    answer = one_word(typed)
    meant = meant_word(answer, word)
    match = bank.same_sound(word, meant, edge, accent, unit)
    if match.kind == "unknown":
        raise UnknownWord(answer)
    return Verdict(
        bool(match),
        match.reason + (f" It is spelt **{meant}**." if meant != answer else ""),
        word,
        answer,
        sound_skill(edge, unit),
        "match_sound",
        bank.level_of(word),
        focus=match.sound,
        error="" if match else known_error(match.kind),
        heard="" if match else match.heard,
        spelling=meant if meant != answer else "",
    )


def meant_word(answer: str, asked: str) -> str:
    """The real word that an answer is, or can only be a misspelling of."""
    meant = answer if answer == asked or words.is_word(answer) else spelling.intended(answer)
    if meant == asked:
        raise Refusal(f"“{asked}” is the word we started with. Think of another one.")
    if meant is None or not lexicon.pronunciations(meant):
        raise UnknownWord(answer)
    return polite(meant)


def say_backwards(word: str, reading: Phones | str) -> Verdict:
    """Is this, as sounds or as a respelling, a fair reading of the reversed spelling?"""
    if isinstance(reading, str):
        answer = polite(reading)
        if not all(mark.isascii() and (mark.isalpha() or mark in " -'.") for mark in answer):
            raise Refusal("Use letters to write how it sounds.")
        reading, phones = answer, respelling.read_respelling(answer)
    else:
        phones = reading = tuple(reading)
        answer = respelling.respell(phones) if phones else ""
    if not phones:
        raise Refusal("Put some sounds together first.")
    judged = reversal.judge_reading(word, reading)
    if not judged and (fitness.sounds_rude(phones) or fitness.is_rude(answer)):
        raise Refusal("Those sounds make a word that we don't use here. Try again.")
    return Verdict(
        bool(judged),
        judged.reason,
        word,
        answer,
        "say_backwards",
        "say_backwards",
        bank.level_of(word),
        error="" if judged else known_error(judged.kind),
    )


def told(
    form: str,
    word: str,
    correct: bool | None,
    answer: str = "",
    edge: Edge | None = None,
    *,
    saying: bool = False,
) -> Verdict:
    """The verdict on something that a person judged, or on a pass (`correct` is None).

    The task was to match a sound at `edge`; or, `saying`, to say the word backwards; or to name it.
    """
    if edge:
        skill = sound_skill(edge, "rhyme" if form == "rhyme" else "sound")
        focus = min(sounds.edge_sounds(word, edge), default="") if skill != "rhyme" else ""
    else:
        skill, focus = "say_backwards" if saying else "name_backwards", ""
    opening = {True: "Yes!", False: "Not this time.", None: "Passed."}[correct]
    return Verdict(
        correct,
        f"{opening} The word was **{word}**.",
        word,
        answer,
        skill,
        form,
        bank.level_of(word),
        focus=focus,
        error="other" if correct is False else "",
    )


def sound_skill(edge: Edge, unit: Unit = "sound") -> str:
    return "rhyme" if unit == "rhyme" else f"{edge}_sound"


def known_error(kind: str) -> str:
    return kind if kind in ERRORS else _READING_ERRORS.get(kind, "other")
