"""Whether text that a child typed may be repeated on a screen."""

import re

from trainer.words import lexicon, proper
from trainer.words.blocked import section
from trainer.words.letters import guess
from trainer.words.rude_sounds import sounds_rude
from trainer.words.rudeness import is_rude
from trainer.words.screening import is_clean
from trainer.words.text import LONGEST_WORD, fold, normalise

_LONGEST_TEXT = 4 * LONGEST_WORD
_NOT_SPELT_OUT = re.compile(r"[a-z][0-9@$*#%|+]|[0-9@$*#|+][a-z]")


def may_echo(text: str) -> bool:
    """Stricter than `is_rude`, and no accusation: when it is false, say "that" instead.

    Words and names may be repeated. Anything else must not look or sound near a rude word.
    """
    plain = fold(text[: _LONGEST_TEXT + 1])
    if len(text) > _LONGEST_TEXT or is_rude(text) or _is_unreadable(plain):
        return False
    if lexicon.is_listed(normalise(text)):
        return True
    pieces = re.findall("[a-z]+(?:'[a-z]+)*", plain)
    if not section("doubtful").isdisjoint(pieces):
        return False
    unknown = [piece.replace("'", "") for piece in pieces if not _is_known(piece)]
    run_together = ["".join(pieces).replace("'", "")] if unknown and len(pieces) > 1 else []
    return all(map(_is_harmless, unknown + run_together))


def _is_unreadable(plain: str) -> bool:
    """Are there letters that we cannot screen, or signs that may stand for letters?"""
    other_alphabet = any(each.isalpha() and not each.isascii() for each in plain)
    return (
        other_alphabet
        or _NOT_SPELT_OUT.search(re.sub(r"\d+(st|nd|rd|th)\b", "", plain)) is not None
    )


def _is_known(word: str) -> bool:
    stem = word.removesuffix("'s")
    # The dictionary's shortest names are abbreviations.
    is_name = stem in proper.listed() or (lexicon.is_name(stem) and len(stem) > 3)
    return word in ("a", "i") or is_name or (len(stem) > 1 and lexicon.is_listed(stem))


def _is_harmless(letters: str) -> bool:
    return (
        is_clean(letters)
        and not sounds_rude(guess(letters))
        and not any(map(is_rude, _turned_about(letters)))
        and not _is_one_slip_from_the_worst(letters)
    )


def _turned_about(letters: str) -> list[str]:
    """Backwards, and with each pair of neighbours swapped."""
    places = range(len(letters) - 1) if 4 < len(letters) < 12 else ()
    swaps = (letters[:at] + letters[at + 1] + letters[at] + letters[at + 2 :] for at in places)
    return [letters[::-1], *swaps]


def _is_one_slip_from_the_worst(letters: str) -> bool:
    """Is it one of the worst words jumbled, or with a letter changed, added or left out?"""
    for worst in section("gapped"):
        if sorted(letters) == sorted(worst) or letters == re.sub("[aeiou]", "", worst):
            return True
        if letters[:1] == worst[0] and _with_one_left_out(letters) & _with_one_left_out(worst):
            return True
    return False


def _with_one_left_out(word: str) -> set[str]:
    return {word[:at] + word[at + 1 :] for at in range(len(word) + 1)}
