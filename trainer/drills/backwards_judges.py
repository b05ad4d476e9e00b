"""Judging a word that was named from its reversal, or said backwards."""

from collections import Counter

from trainer import words
from trainer.drills import bank
from trainer.drills.typed import one_word, polite
from trainer.drills.verdict import Verdict
from trainer.errors import Refusal
from trainer.words import fitness, respelling, reversal, spelling
from trainer.words.phones import Phones

_READING_ERRORS = {"forward": "not_reversed", "missing": "missing_sound", "order": "order"}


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
        error="" if judged else reading_error(judged.kind),
    )


def reading_error(kind: str) -> str:
    return _READING_ERRORS.get(kind, "other")
