"""The pieces, hints and endings that several drills build alike."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from trainer import words
from trainer.drills.forms import Brief, Learner, OwnWord
from trainer.drills.question import Ending, Hint, Part, Piece
from trainer.words import (
    affixes,
    familiar,
    fitness,
    heteronyms,
    lexicon,
    phonics,
    respelling,
    spelling,
)
from trainer.words.phones import Phones
from trainer.words.reading import Backwards

_MOST_SOUNDED_OUT = 5


def plain_word(entry: OwnWord) -> str:
    """A teacher's word as the drills spell it; empty unless it is one word of a to z."""
    word = spelling.normalise(entry.word)
    return word if word.isascii() and word.isalpha() else ""


def why_sound_is_unknown(entry: OwnWord) -> str:
    """What to tell the teacher; empty if the word's sound is known."""
    if entry.phones or lexicon.pronunciations(entry.word):
        return ""
    meant = entry.word.isalpha() and spelling.intended(entry.word)
    advice = f"Did you mean “{meant}”?" if meant else "Edit it to say how it sounds."
    return f"its sound is unknown. {advice}"


def phones_of(brief: Brief, word: str) -> Phones:
    if word == brief.word and brief.phones:
        return heteronyms.in_accent(word, brief.phones, brief.learner.accent)
    return next(iter(lexicon.pronunciations(word, brief.learner.accent)), ())


def word_piece(brief: Brief, word: str, pictured: bool = False, printed: bool = True) -> Piece:
    picture = familiar.picture(word) if pictured else ""
    return Piece(word, phones_of(brief, word), picture, printed=printed or not picture)


def backwards(brief: Brief, word: str) -> Backwards:
    back = words.backwards(word)
    if word != brief.word or not brief.reading:
        return back
    shown = respelling.respell(brief.reading)
    return Backwards(back.spelling, tuple(brief.reading), shown, tuple(shown.split("-")))


def may_reverse(entry: OwnWord) -> bool:
    """The teacher allows a word forwards only."""
    return not entry.allowed and words.is_reversible(entry.word)


def backwards_respelling(entry: OwnWord) -> str:
    """Empty for a word that must not be reversed."""
    if not may_reverse(entry):
        return ""
    return (
        respelling.respell(entry.reading)
        if entry.reading
        else words.backwards(entry.word).respelling
    )


def backwards_piece(brief: Brief, word: str, printed: bool) -> Piece:
    back = backwards(brief, word)
    return Piece(back.spelling, back.phones, note=back.respelling, printed=printed, backwards=True)


def wants_pictures(learner: Learner) -> bool:
    """The first step is pictured, but not for ages 11 to 14."""
    return learner.pictures or (learner.level == 1 and not learner.word_rules.older)


def picture_only(learner: Learner) -> bool:
    """A picture alone may be called by the wrong name, so it needs a voice."""
    return learner.can_hear and wants_pictures(learner)


def sees_backwards(learner: Learner) -> bool:
    return not learner.no_reversed_print


def hears(learner: Learner) -> bool:
    return learner.can_hear


def reads(learner: Learner) -> bool:
    return not learner.listens


def reads_backwards(learner: Learner) -> bool:
    return reads(learner) and sees_backwards(learner)


def sees_or_hears(learner: Learner) -> bool:
    return sees_backwards(learner) or hears(learner)


def as_wrong(piece: Piece, reason: str, error: str = "other", heard: str = "") -> Piece:
    return replace(piece, reason=reason, error=error, heard=heard)


def strike_one(count: int, right: int, chance: Random) -> tuple[Hint, ...]:
    """A last hint that takes a wrong option away, as long as a choice remains."""
    if count < 3:
        return ()
    wrong = [place for place in range(count) if place != right]
    return (Hint("One wrong answer has gone.", chance.choice(wrong)),)


def jumbled(
    needed: Sequence[Piece], spare: Sequence[Piece], chance: Random
) -> tuple[tuple[Piece, ...], tuple[int, ...]] | None:
    """Tiles in an order that is neither the answer nor rude, and the places of the needed ones."""
    tiles = [*needed, *spare]
    order = list(range(len(tiles)))
    for _ in range(12):
        chance.shuffle(order)
        row = tuple(tiles[place] for place in order)
        letters = "".join(tile.text for tile in row)
        if "".join(tile.text for tile in needed) not in letters and clean_both_ways(letters):
            return row, tuple(order.index(place) for place in range(len(needed)))
    return None


def clean_both_ways(text: str) -> bool:
    letters = "".join(filter(str.isalpha, text.lower()))
    return fitness.is_clean(letters) and fitness.is_clean(letters[::-1])


def letter_parts(letters: str) -> tuple[Part, ...]:
    return tuple(map(Part, letters))


def sounded_out(word: str, phones: Phones, accent: str) -> str:
    return " or ".join(map(" ".join, phonics.names(word, phones, accent)))


def say_it_as(word: str, phones: Phones, accent: str) -> str:
    """Its sounds if they are few, else a respelling. If those would be rude, its edges alone."""
    if not phones:
        return ""
    names = phonics.names(word, phones, accent)[0]
    ways = [sounded_out(word, phones, accent)] if len(names) <= _MOST_SOUNDED_OUT else []
    respelt = phonics.respellings(word, phones, accent)
    if [one.lower().replace("-", "") for one in respelt] != [word] or "-" in respelt[0]:
        ways.append(f"Say it: **{'** or **'.join(respelt)}**")
    fit = (way for way in ways if not fitness.is_rude(way.replace("**", "")))
    return next(fit, f"starts with **{names[0]}** and finishes with **{names[-1]}**")


def word_ending(brief: Brief, word: str, turns: bool) -> Ending:
    """Closes on the word's clue if it has one, else its affix, else how it is said."""
    phones, parts = phones_of(brief, word), letter_parts(word)
    meaning = brief.clue_for(word)
    for affix in affixes.affixes().values():
        letters = affix.letters
        if not (word.startswith(letters) if affix.is_prefix else word.endswith(letters)):
            continue
        if example := next((found for found in affix.examples if found.word == word), None):
            parts, meaning = affix_parts(word, affix), meaning or example.meaning
            break
    meaning = meaning or say_it_as(word, phones, brief.learner.accent)
    turns = turns and sees_backwards(brief.learner)
    return Ending(word, phones, parts, meaning, familiar.picture(word), turns)


def affix_parts(word: str, affix: affixes.Affix) -> tuple[Part, ...]:
    whole, size = Part(affix.letters, marked=True), len(affix.letters)
    if affix.is_prefix:
        return (whole, *letter_parts(word[size:]))
    return (*letter_parts(word[:-size]), whole)
