"""Judging a word that was named from its reversal, or said backwards."""

from trainer import words
from trainer.drills import bank, naming_feedback, reading_feedback
from trainer.drills.bank import Accent
from trainer.drills.typed import one_word, polite
from trainer.drills.verdict import Verdict
from trainer.errors import Refusal
from trainer.words import fitness, respelling, reversal, spelling, spelling_by_ear
from trainer.words.phones import Phones

_LONG_ENOUGH_FOR_A_SLIP = 6  # a shorter word with a slip in it says something else: kep, snak


def name_the_word(word: str, typed: str, heard: Phones = (), accent: Accent = "any") -> Verdict:
    """Is this the word that was turned round? A wrong verdict does not name it.

    `heard` is the backwards reading, if the pupil had only that and saw no letters.
    """
    guess = one_word(typed)
    error, respelt, turned = "", "", guess != word[::-1]
    if guess == word:
        reason = f"Turn it round and you get **{word}**."
    elif turned and _stands_for(guess, word, by_ear=bool(heard)):
        reason, respelt = f"That is the word. It is spelt **{word}**.", word
    elif turned and heard and words.is_word(guess) and reversal.judge_reading(guess, heard):
        reason = f"Yes, **{guess}** can sound like that backwards. So can our word, **{word}**."
    else:
        reason, error = naming_feedback.after_naming(word, guess, heard, accent)
    return Verdict(
        not error,
        reason,
        word,
        guess,
        "name_backwards",
        "name_the_word",
        bank.level_of(word),
        error=error,
        spelling=respelt,
    )


def _stands_for(guess: str, word: str, by_ear: bool) -> bool:
    """By eye, putting the letters in order is the task, so a slip of the fingers is not let off."""
    if words.is_word(guess):
        return bank.sound_alike(guess, word)
    may_slip = by_ear and len(word) >= _LONG_ENOUGH_FOR_A_SLIP
    return is_spelt_by_ear(guess, word) or (may_slip and spelling.intended(guess) == word)


def is_spelt_by_ear(typed: str, word: str) -> bool:
    """No word itself, but it says this one aloud: elefant does, and lat does not say late."""
    return spelling.is_misspelling_of(typed, word) and not spelling_by_ear.slips(word, typed)


def say_backwards(word: str, reading: Phones | str) -> Verdict:
    """Is this, as sounds or as a respelling, a fair reading of the reversed spelling?

    The reason ends by giving the right reading. `without_the_reading` takes that off.
    """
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
    if not judged and (fitness.says_rude_word(phones) or fitness.is_rude(answer)):
        raise Refusal("Those sounds make a word that we don't use here. Try again.")
    reason, error, right = judged.reason, "" if judged else "other", words.backwards(word).phones
    if not judged and right:
        if judged.kind == "forward" and isinstance(reading, str):
            slip, error = reading_feedback.left_forwards(right)
        else:
            slip, error = reading_feedback.after_reading(word, phones, right)
        reason = slip + reason.removeprefix(without_the_reading(reason))
    return Verdict(
        bool(judged),
        reason,
        word,
        answer,
        "say_backwards",
        "say_backwards",
        bank.level_of(word),
        error=error,
    )


def without_the_reading(reason: str) -> str:
    """For a pupil who has another go."""
    return reason.partition(" Backwards, ")[0]
