"""What the pack should hold, the most important first."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from trainer import words
from trainer.activities.affixes.working_out import puzzles
from trainer.curriculum import inventory, plans
from trainer.curriculum.deck_kinds import is_forwards
from trainer.curriculum.decks import BUILT_IN, built_in
from trainer.drills.backwards_options import wrong_readings
from trainer.play.rewards.stickers import STICKERS
from trainer.speech import fixed, script
from trainer.speech.clips import Utterance
from trainer.words import familiar, heteronyms, lexicon, root_list
from trainer.words.affix_list import affixes
from trainer.words.parting import take_apart
from trainer.words.phones import Phones, bare, is_vowel

# Of the familiar words that nothing else needs, there is room up to this level and length.
HARDEST = (3, 7)
_TURNED_FOR_AN_AFFIX = 4
_SAYING = "say_backwards"
_WRONG_READINGS = {"exam-easy": 2, "exam-hard": 3}


def deck_words(names: Iterable[str] = BUILT_IN) -> list[str]:
    return sorted({entry.word for name in names for card in built_in(name) for entry in card})


@cache
def forwards() -> list[str]:
    listed = [one for unit in plans.units() for c in ("uk", "us") for one in unit.entries(c)]
    listed += [entry for paper in inventory.papers().values() for entry in paper.entries]
    in_units = (entry.word for entry in listed)
    examples = [one for affix in affixes().values() for one in affix.examples]
    in_affixes = [word for one in examples for word in (one.word, one.base)]
    in_affixes += [word for affix in affixes().values() for word in affix.false_friends]
    in_sums = (*root_list.members(), *puzzles())
    in_affixes += in_sums
    in_affixes += [part.text for one in in_sums for part in take_apart(one) if part.kind == "base"]
    with_pictures = (*familiar.pictured(), *STICKERS.values())
    others = sorted((one for one in familiar.known() if _easiest(one) <= HARDEST), key=_easiest)
    every = dict.fromkeys((*deck_words(), *in_units, *with_pictures, *in_affixes, *others))
    return [word for word in every if lexicon.pronunciations(word)]


@cache
def backwards() -> list[str]:
    in_decks = deck_words(name for name in BUILT_IN if not is_forwards(name))
    in_units = (word for unit in plans.units() if unit.reverses for word in unit.words)
    in_affixes = (
        one.word
        for affix in affixes().values()
        for one in sorted(
            (one for one in affix.examples if words.is_reversible(one.word)),
            key=lambda one: (one.level, len(one.word), one.word),
        )[:_TURNED_FOR_AN_AFFIX]
    )
    every = dict.fromkeys((*in_decks, *in_units, *familiar.pictured(), *in_affixes))
    return list(filter(words.is_reversible, every))


@cache
def with_wrong_readings() -> dict[str, int]:
    """The words that are heard among wrong ways to say them backwards, and among how many."""
    in_units = (word for unit in plans.units() if _SAYING in unit.skills for word in unit.words)
    counts = dict.fromkeys(filter(words.is_reversible, (*in_units, *familiar.pictured())), 2)
    for name, count in _WRONG_READINGS.items():
        counts |= dict.fromkeys(deck_words([name]), count)
    return counts


def word_pieces(word: str, accent: str, phones: Phones = ()) -> list[Utterance]:
    said = heteronyms.in_accent(word, phones, accent) or lexicon.pronunciations(word, accent)[0]
    return script.pieces(Utterance("phones", " ".join(said), accent, word))


def backwards_pieces(word: str, accent: str) -> list[Utterance]:
    return _unspelt(words.backwards(word).phones, accent)


def wrong_pieces(word: str, accent: str) -> list[Utterance]:
    readings = wrong_readings(word, with_wrong_readings()[word])
    return [piece for reading in readings for piece in _unspelt(reading.phones, accent)]


def pieces(accent: str) -> list[Utterance]:
    return list(dict.fromkeys(_in_order(accent)))


def spellings(accent: str) -> dict[Utterance, list[str]]:
    """What a listener might write for each word that is short enough to be taken for another."""
    alike = defaultdict(list)
    for word in dict.fromkeys((*forwards(), *familiar.known())):
        for said in lexicon.pronunciations(word, accent)[:1]:
            alike[bare(word_pieces(word, accent, said)[0].content.split())].append(word)
    in_decks = set(deck_words())
    return {
        piece: alike[bare(piece.content.split())]
        for word in forwards()
        for piece in word_pieces(word, accent)
        if sum(map(is_vowel, piece.content.split())) <= (2 if word in in_decks else 1)
    }


def _in_order(accent: str) -> Iterator[Utterance]:
    for entry in (entry for name in BUILT_IN for card in built_in(name) for entry in card):
        yield from word_pieces(entry.word, accent, entry.phones or ())
    yield from (piece for word in backwards() for piece in backwards_pieces(word, accent))
    yield from fixed.pieces(accent)
    yield from (piece for word in with_wrong_readings() for piece in wrong_pieces(word, accent))
    yield from (piece for word in forwards() for piece in word_pieces(word, accent))


def _unspelt(phones: Phones, accent: str) -> list[Utterance]:
    return script.pieces(Utterance("phones", " ".join(phones), accent))


def _easiest(word: str) -> tuple[int, int]:
    return familiar.level(word), len(word)
