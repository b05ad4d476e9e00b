"""Options to pick from: one is right, and each wrong one stands for a known slip."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from trainer import words
from trainer.drills import bank
from trainer.drills.bank import Accent, Edge, Item, Unit
from trainer.drills.verdict import LEVELS
from trainer.drills.word_rules import ANY_WORD, WordRules
from trainer.errors import Refusal
from trainer.words import heteronyms, lexicon, sounds, word_edges
from trainer.words.phones import bare, is_vowel
from trainer.words.slips import VOICING_PARTNER

_HEARD_AS = {"tr": "CH", "dr": "JH"}  # many people begin train as they begin chain


def dealt(right: Item, wrong: Sequence[Item], chance: Random) -> tuple[tuple[Item, ...], int]:
    options = list(wrong)
    chance.shuffle(options)
    place = chance.randint(0, len(options))
    options.insert(place, right)
    return tuple(options), place


@lru_cache(maxsize=64)
def matches(
    word: str, edge: Edge, max_level: int, unit: Unit = "sound", accent: Accent = "any"
) -> tuple[str, ...]:
    """The familiar words that share this edge with the word, in this accent ("any": in both)."""
    return tuple(
        match
        for match in _same_edge(word, edge, unit)
        if bank.level_of(match) <= max_level and _is_right(word, match, edge, accent, unit)
    )


def _is_right(word: str, match: str, edge: Edge, accent: Accent, unit: Unit) -> bool:
    if heteronyms.is_doubtful(word):  # a teacher's word, which is heard in its first reading
        return sounds.usually_share(word, match, edge, accent, unit)
    return bank.surely_matches(word, match, edge, accent, unit)


def _same_edge(word: str, edge: Edge, unit: Unit) -> list[str]:
    index = bank.by_sound(edge, unit)
    found = (
        match
        for sound in sorted(word_edges.edge_sounds(word, edge, "any", unit))
        for match in index.get(sound, ())
    )
    return [match for match in dict.fromkeys(found) if match != word]


@dataclass(frozen=True)
class Rivals:
    """Finds words that match one edge of a word, and words that only seem to."""

    word: str
    edge: Edge
    unit: Unit
    chance: Random
    allowed: frozenset[str]
    accent: Accent = "any"
    suitable: Callable[[str], bool] = lambda _: True  # a slower test, made only on words drawn

    def match(self, taken: Collection[str] = (), respelt: bool = False) -> str | None:
        """Right in the accent. Prefers one right in both and, if `respelt`, spelt another way."""
        pool = [
            found
            for found in _same_edge(self.word, self.edge, self.unit)
            if found in self.allowed and found not in taken
        ]
        letter = bank.edge_letter(self.word, self.edge)
        unlike = [found for found in pool if bank.edge_letter(found, self.edge) != letter]
        return (
            (bank.draw(unlike, self.chance, self._always_matches) if respelt else None)
            or bank.draw(pool, self.chance, self._always_matches)
            or bank.draw(pool, self.chance, lambda found: self._matches(found, self.accent))
        )

    def misses(
        self, count: int, taken: Collection[str] = (), traps: int = 3, gentle: bool = False
    ) -> list[str]:
        """Words that match in no accent. Up to `traps` of them tempt a known error.

        `gentle` leaves out the sound that differs only in voicing, the hardest to hear.
        """
        found: list[str] = []

        def fits(rival: str) -> bool:
            return (
                rival != self.word
                and rival not in taken
                and rival not in found
                and rival in self.allowed
                and self.suitable(rival)
                and self._never_matches(rival)
                and not (gentle and bank.sure_sound(rival, self.edge) == self._voicing_partner)
            )

        for pool in self._traps():
            if len(found) < min(count, traps) and (trap := bank.draw(pool, self.chance, fits)):
                found.append(trap)
        while len(found) < count and (plain := bank.draw(bank.known(5), self.chance, fits)):
            found.append(plain)
        return found

    @property
    def _voicing_partner(self) -> str:
        return VOICING_PARTNER.get(
            min(word_edges.edge_sounds(self.word, self.edge), default=""), ""
        )

    def _traps(self) -> list[Sequence[str]]:
        word, edge = self.word, self.edge
        if self.unit == "rhyme":
            pools = [
                [found for found in bank.by_letter("end").get(word[-1], ()) if test(found)]
                for test in (lambda found: found[-3:] == word[-3:], lambda found: len(found) < 7)
            ]
            starts = bank.by_letter("begin").get(word[0], ())
            return [*pools, [found for found in starts if found[:2] == word[:2]]]
        sound = min(word_edges.edge_sounds(word, edge), default="")
        by_ear = [
            bank.by_sound(bank.other(edge), "sound").get(sound, ()),
            bank.by_sound(edge, "sound").get(self._voicing_partner, ()),
        ]
        self.chance.shuffle(by_ear)
        same = set(bank.by_sound(edge, "sound").get(sound, ()) if self.unit == "sound" else ())
        letter = bank.by_letter(edge).get(bank.edge_letter(word, edge), ())
        return [[found for found in letter if found not in same], *by_ear]

    def _matches(self, rival: str, accent: Accent) -> bool:
        is_right = _is_right(self.word, rival, self.edge, accent, self.unit)
        return is_right and not self._too_close(rival) and self.suitable(rival)

    def _too_close(self, rival: str) -> bool:
        # Sun and sunny, or sea and see, match without any listening.
        inside = rival in self.word or self.word in rival
        near_rhyme = self.unit == "rhyme" and max(len(rival), len(self.word)) <= 5
        return (inside and not near_rhyme) or bank.sound_alike(self.word, rival)

    def _always_matches(self, rival: str) -> bool:
        one_way = bank.is_said_one_way(rival, self.edge, "any", self.unit)
        return one_way and self._matches(rival, "any")

    def _never_matches(self, rival: str) -> bool:
        ours = word_edges.edge_sounds(self.word, self.edge, "any", self.unit)
        sound = bank.sure_sound(rival, self.edge, self.unit)
        if not sound or sound in ours:
            return False
        blurred = (_HEARD_AS.get(rival[:2]) in ours, _HEARD_AS.get(self.word[:2]) == sound)
        if self.edge == "begin" and any(blurred):
            return False
        if self.edge == "end" and self.accent != "us" and {sound, *ours} == {"G", "NG"}:
            return False  # much of England sounds the g of ring
        if self.unit == "rhyme" and _weak_rhyme(self.word, rival):
            return False
        if self.unit == "rhyme" and any(_half_rhyme(self.word, rival, one) for one in ours):
            return False
        return not words.same_sound(self.word, rival, self.edge, "any", self.unit)


def _weak_rhyme(word: str, rival: str) -> bool:
    """Shin and dolphin, or grand and island: said slowly, the weak syllable does rhyme."""
    short, long = sorted((word, rival), key=len)
    last = re.search("[aeiou]+[^aeiou]*e?$", short)
    syllables = [sum(map(is_vowel, lexicon.pronunciations(one)[0])) for one in (short, long)]
    return last is not None and syllables[0] == 1 < syllables[1] and long.endswith(last[0])


def _half_rhyme(word: str, rival: str, rhyme: str) -> bool:
    """Cup and hiccup, bunny and bee, or clock and talk: a child could fairly say yes."""

    def ending(sounds_of: str) -> str:
        return f" {sounds_of}".replace("AO", "AA")

    ours, theirs = (ending(" ".join(bare(lexicon.pronunciations(one)[0]))) for one in (word, rival))
    return theirs.endswith(ending(rhyme)) or ours.endswith(
        ending(bank.sure_sound(rival, "end", "rhyme"))
    )


def match_options(
    word: str,
    edge: Edge,
    chance: Random,
    count: int = 4,
    used: Collection[str] = (),
    unit: Unit = "sound",
    accent: Accent = "any",
    rules: WordRules = ANY_WORD,
) -> tuple[tuple[str, ...], int]:
    """Words to pick a match from, as easy as the words not yet used allow.

    The right one is right in the accent ("any": in both). The others are wrong in both.
    """
    for most in range(min(max(bank.level_of(word), 2), LEVELS[-1]), LEVELS[-1] + 1):
        rivals = Rivals(word, edge, unit, chance, bank.spoken(most), accent, rules.plays)
        if right := rivals.match(used, respelt=chance.random() < 0.3):
            return dealt(right, rivals.misses(count - 1, used), chance)
    raise Refusal("There are no more matching words to pick from.")
