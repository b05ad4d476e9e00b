"""What to tell a pupil whose backwards reading is wrong, and the kind of error to record.

A reason speaks of sounds, so it suits a reading that was heard, tapped or typed. It names only
consonants, since a vowel may be read in many ways, and never gives the whole reading.
"""

from trainer.drills.slips import Slip, first_slip
from trainer.words import lexicon, sounds
from trainer.words.letters import Readings
from trainer.words.phones import Phones, bare, is_vowel
from trainer.words.reading import backwards
from trainer.words.text import letters_of

_SLOWLY = "Go back through the word slowly"
_ERRORS = {"swapped": "order", "missing": "missing_sound"}


def after_reading(word: str, given: Phones, right: Phones) -> tuple[str, str]:
    given, right = bare(given), bare(right)
    if given in map(bare, lexicon.pronunciations(word)):
        return left_forwards(right)
    error = _ERRORS.get(first_slip(given, right).kind, "other")
    ours, theirs = _consonants(given), _consonants(right)
    if ours != theirs and first_slip(ours, theirs).kind not in _ERRORS:
        right = _keeping_their_start(word, given, right)
        theirs = _consonants(right)
    if ours == theirs:
        return _vowel_slip(given, right), error
    slip = first_slip(ours, theirs)
    if slip.at and is_vowel(given[0]) and not is_vowel(right[0]):
        return f"That starts with a vowel. {how_to_start(right)}", error
    if slip.kind == "changed" and (other := _said_their_way(word, right, slip)):
        return _vowel_slip(given, other), error
    return _consonant_slip(slip, ours, right), error


def left_forwards(right: Phones) -> tuple[str, str]:
    return f"That is the word forwards. {how_to_start(right)}", "not_reversed"


def how_to_start(right: Phones) -> str:
    first = sounds.label(next(iter(_consonants(bare(right))), ""))
    if not first.strip("/"):
        return "Start from the end of the word."
    vowel = "a vowel and then " if is_vowel(right[0]) else ""
    return f"Start from the end of the word, with {vowel}{first}."


def _consonants(said: Phones) -> Phones:
    return tuple(
        "R" if sound == "ER" else sound for sound in said if sound == "ER" or not is_vowel(sound)
    )


def _keeping_their_start(word: str, given: Phones, right: Phones) -> Phones:
    """A pupil may part from our reading where either will do (a soft c), and go wrong later."""
    letters, fair = letters_of(word)[::-1], _fair_readings(word)
    agreed = first_slip(_consonants(given), _consonants(right)).at
    for count in range(len(given), 0, -1):
        if len(_consonants(given[:count])) > agreed and (read := fair.letters_for(given[:count])):
            theirs = (*given[:count], *bare(backwards(letters[read:][::-1]).phones))
            if fair.allows(theirs) and len(_consonants(theirs)) <= len(_consonants(right)):
                return theirs
    return right


def _said_their_way(word: str, right: Phones, slip: Slip) -> Phones:
    """Our reading with the pupil's consonant in it, if the letter can say that too."""
    at = [place for place, sound in enumerate(right) if _consonants((sound,))][slip.at]
    other = (*right[:at], slip.given, *right[at + 1 :])
    return other if _fair_readings(word).allows(other) else ()


def _fair_readings(word: str) -> Readings:
    return Readings.of_spelling(letters_of(word)[::-1], with_uh=True)


def _vowel_slip(given: Phones, right: Phones) -> str:
    slip = first_slip(given, right)
    if slip.kind == "missing":
        fault = "a vowel is missing"
    elif slip.kind == "extra":
        fault = "there is a vowel too many"
    else:
        fault = f"a vowel is {'in the wrong place' if sorted(given) == sorted(right) else 'wrong'}"
    before = _consonants(right[: slip.at])
    place = f"what comes after {sounds.label(before[-1])}" if before else "how it starts"
    return f"Nearly! The other sounds are in order, but {fault}. Check {place}."


def _consonant_slip(slip: Slip, ours: Phones, right: Phones) -> str:
    given, wanted = sounds.label(slip.given), sounds.label(slip.wanted)
    after = f" after {sounds.label(ours[slip.at - 1])}" if slip.at else ""
    if slip.kind == "swapped":
        return f"That has {given} before {wanted}. They go the other way round."
    if slip.kind == "missing":
        return f"That leaves out {wanted}{after}. {_SLOWLY}, and put it in."
    if slip.kind == "extra" or not slip.wanted:
        return f"That has an extra {given}{after}. {_SLOWLY}, and leave it out."
    if slip.kind == "changed":
        return f"That has {given} in place of {wanted}. {_SLOWLY}, and check each sound."
    if not slip.given:
        return f"That stops too soon. {_SLOWLY}, to its very start."
    if not slip.at:
        fault = "too soon" if slip.given in _consonants(right) else "where it does not belong"
        return f"That has {given} {fault}. {how_to_start(right)}"
    return f"That has {given}{after}, but {wanted} comes next. {_SLOWLY} from there."
