"""What to tell a pupil whose backwards reading is wrong, and the kind of error to record.

A reason speaks of sounds, so it suits a reading that was heard, tapped or typed. It names only
consonants, since a vowel may be read in many ways, and never gives the whole reading.
"""

from trainer.drills.slips import Slip, first_slip
from trainer.words import lexicon, phonics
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
    return _consonant_slip(slip, given, right), error


def left_forwards(right: Phones) -> tuple[str, str]:
    return f"That is the word forwards. {how_to_start(right)}", "not_reversed"


def how_to_start(right: Phones) -> str:
    """Of the word turned round: turkey ends with /ee/, but yekrut starts with /y/."""
    right = bare(right)
    if not (places := _places(right)):
        return "Start from the end of the word."
    at = places[0]
    before = right[: at - 1] if right[at] == "R" and _r_sound(right, at) else right[:at]
    vowel = "a vowel and then " if before else ""
    return f"Turn the word round, and start with {vowel}{_sound(right, at)}."


def _places(said: Phones) -> list[int]:
    return [at for at, sound in enumerate(said) if sound == "ER" or not is_vowel(sound)]


def _consonants(said: Phones) -> Phones:
    return tuple("R" if said[at] == "ER" else said[at] for at in _places(said))


def _r_sound(said: Phones, at: int) -> str:
    """The /ar/ or /er/ that holds this r, since a British voice sounds no /r/ there."""
    if said[at] == "ER":
        return phonics.label("ER")
    closes = said[at] == "R" and at and not any(map(is_vowel, said[at + 1 : at + 2]))
    return phonics.WITH_R.get(said[at - 1], "") if closes else ""


def _sound(said: Phones, at: int) -> str:
    return _r_sound(said, at) or phonics.label(said[at])


def _consonant(said: Phones, count: int) -> str:
    """The name of the consonant that has `count` others before it; empty past the last."""
    for at in _places(said)[count : count + 1]:
        is_part = said[at] == "R" and _r_sound(said, at)
        return f"the r of {_sound(said, at)}" if is_part else _sound(said, at)
    return ""


def _where(said: Phones, count: int) -> str:
    """Beside which sound that consonant stands. A vowel is no landmark, as it is not named."""
    places = _places(said)
    at = places[count]
    if at - 1 in places:
        return f" after {_sound(said, at - 1)}"
    if at in (0, len(said) - 1):
        return " at the end" if at else " at the start"
    return f" before {_sound(said, at + 1)}" if at + 1 in places else ""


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
    at = _places(right)[slip.at]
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
    before = [_sound(right, at) for at in _places(right) if at < slip.at]
    place = f"what comes after {before[-1]}" if before else "how it starts"
    if before and [_sound(right, at) for at in _places(right)].count(before[-1]) > 1:
        place = f"what comes after each {before[-1]}"
    return f"Nearly! The other sounds are in order, but {fault}. Check {place}."


def _consonant_slip(slip: Slip, said: Phones, right: Phones) -> str:
    given, wanted = _consonant(said, slip.at), _consonant(right, slip.at)
    if slip.kind == "swapped":
        then = _consonant(said, slip.at + 1)
        return f"That has {given} before {then}. They go the other way round."
    if slip.kind == "missing":
        return f"That leaves out {wanted}{_where(right, slip.at)}. {_SLOWLY}, and put it in."
    if slip.kind == "extra" or not slip.wanted:
        extra = _sound(said, _places(said)[slip.at])
        if slip.given in _consonants(said)[: slip.at][-1:]:  # either of the two may be the extra
            return f"That has one {extra} too many. {_SLOWLY}, and leave one out."
        return f"That has an extra {extra}{_where(said, slip.at)}. {_SLOWLY}, and leave it out."
    if slip.kind == "changed":
        return f"That has {given} in place of {wanted}. {_SLOWLY}, and check each sound."
    if not slip.given:
        return f"That stops too soon. {_SLOWLY}, to its very start."
    is_later = slip.given in _consonants(right)[slip.at :]
    then = f"{_SLOWLY}, and find {wanted}." if slip.at else how_to_start(right)
    return f"That has {given} {'too soon' if is_later else 'where it does not belong'}. {then}"
