"""What a pupil is told about two words: what they gave, what is so, and what to do next."""

import re

from trainer.drills import bank, pieces
from trainer.drills.bank import Accent, Edge, Unit
from trainer.drills.forms import Mark
from trainer.drills.judges import known_error
from trainer.drills.question import Part, starred
from trainer.words import accents, fitness, lexicon, phonics, slips, sounds, word_edges
from trainer.words.phones import is_vowel

# A final e is silent, except in -le, and stays so in lonely; the u of qu is a consonant.
_VOWEL_LETTERS = re.compile(
    r"(?<=[^aeiouylr]l)e$|(?!e[sd]?$)(?!(?<=[aeiou][^aeiou])e(ly|less|ful|ness|ty|ment)$)"
    r"(?!(?<=q)u)(?!^y)[aeiouy]+"
)


def rhyme_parts(word: str) -> tuple[Part, ...]:
    """The letters from the last strong vowel on are one part."""
    rhyme = min(word_edges.edge_sounds(word, "end", "us", "rhyme"), default="").split()
    starts = [found.start() for found in _VOWEL_LETTERS.finditer(word)]
    starts = starts or [max(word.find("e"), 0)]  # the e of bed is not silent
    at = starts[-min(max(sum(map(is_vowel, rhyme)), 1), len(starts))]
    if fitness.is_rude(word[at:]):
        at = 0  # bold type would pick a rude word out of an innocent one
    return (*pieces.letter_parts(word[:at]), Part(word[at:], True))


def edge_parts(word: str, edge: Edge) -> tuple[Part, ...]:
    letters = word_edges.edge_letters(word, edge)
    at = word.find(letters) if edge == "begin" else word.rfind(letters)
    if not letters or at < 0:
        return pieces.letter_parts(word)
    before, after = word[:at], word[at + len(letters) :]
    return (*pieces.letter_parts(before), Part(letters, True), *pieces.letter_parts(after))


def has_sound(word: str, edge: Edge, sound: str) -> str:
    """Without a full stop, so that a sentence can go on."""
    marked = starred(edge_parts(word, edge))
    return word_edges.with_edge(marked, edge, word_edges.name_in(word, edge, sound))


def compare(
    word: str, stand_in: str, rival: str, edge: Edge, accent: Accent, unit: Unit, *, printed: bool
) -> Mark:
    """`rival` is the pupil's word. Letters are spoken of only if they were `printed`."""
    match = bank.same_sound(stand_in or word, rival, edge, accent, unit)
    if match:
        return Mark(True, _alike(word, stand_in, rival, edge, unit, match), rival)
    if unit == "rhyme":
        return Mark(False, _no_rhyme(word, stand_in, rival, accent, printed), rival)
    asked = slips.Asked(word, edge, match.sound, accents.named(accent)[0])
    reason = sounds.contrast(rival, match.heard, word, match.sound, edge)
    reason += sounds.advice(asked, rival, match.heard, printed)
    error = asked.named(rival, match.heard) if stand_in else known_error(match.kind)
    return Mark(False, reason, rival, error, match.heard)


def _alike(
    word: str, stand_in: str, rival: str, edge: Edge, unit: Unit, match: sounds.SoundVerdict
) -> str:
    if unit == "rhyme":
        return f"{starred(rhyme_parts(word))} and {starred(rhyme_parts(rival))} rhyme."
    if not stand_in:
        return match.reason
    ours, theirs = (has_sound(one, edge, match.sound) for one in (word, rival))
    return f"{ours}, and {theirs}{sounds.accent_in(match.reason)}."


def _no_rhyme(word: str, stand_in: str, rival: str, accent: Accent, printed: bool) -> str:
    def shares(edge: Edge) -> bool:
        return bank.surely_matches(word, rival, edge, "any")

    if printed and rhyme_parts(word)[-1] == rhyme_parts(rival)[-1]:
        why = " They look alike, but they sound different."
    elif shares("end"):
        needed = _rhyme(stand_in or word, accent)
        why = f" Their very last sound is the same, but a rhyme needs {needed}."
    elif shares("begin"):
        why = " They start the same, but rhymes end the same."
    else:
        why = ""
    return f"**{rival}** and **{word}** do not rhyme.{why}"


def _rhyme(word: str, accent: Accent) -> str:
    """The sounds from the last strong vowel on, where they can be named."""
    said = next(iter(lexicon.pronunciations(word, accent)), ())
    before = len(said) - len(word_edges.at_edge(said, "end", "rhyme").split())
    first, *others = phonics.names(word, said, accent)
    rhyme = " ".join(first[before:])
    is_plain = rhyme and not others and not any(map(is_vowel, said[:before]))
    return rhyme if is_plain and not fitness.is_rude(rhyme) else "more than that"


def next_step(word: str, edge: Edge, sound: str, unit: Unit = "sound", *, typed: bool) -> str:
    if unit == "rhyme":
        return f"Say “{word}” before each one, and listen to the ends."
    name = word_edges.told_apart(sound, word_edges.name_in(word, edge, sound))
    return f"{'Try a word' if typed else 'Find the one'} that {edge}s with {name}."
