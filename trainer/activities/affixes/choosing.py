"""Chooses an affix and a word that has it, from the reviewed lists or a teacher's own."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import takewhile

from trainer import words
from trainer.drills import bank, pieces
from trainer.drills.forms import Brief, OwnWord
from trainer.drills.question import Ending, Part, Piece
from trainer.words import familiar, fitness, maturity, word_sums
from trainer.words.affix_list import british_hyphens
from trainer.words.affixes import CHANGES, Affix, Example, affixes, analyse, has_usual_sense
from trainer.words.own_parts import own_parts
from trainer.words.parting import take_apart

_YOUNG = ("5-7", "7-9")
# Families whose meanings could each be argued for one word: is reading “the act of”?
_CLOSE_FAMILIES = (
    *({"now", other} for other in ("state", "having")),
    *({"not", other} for other in ("against", "wrongly")),
    *({"having", other} for other in ("make", "way", "can")),
    {"between", "together"},
    *({"middle", other} for other in ("half", "between")),
    *({"below", other} for other in ("half", "small")),
    {"way", "towards"},
    {"past", "state"},
    *({"person", other} for other in ("most", "state")),  # a decoration is “one that” decorates
)


@dataclass(frozen=True)
class Built:
    """A word, seen as a base and one affix."""

    affix: Affix
    example: Example

    @property
    def word(self) -> str:
        return self.example.word

    @property
    def base(self) -> str:
        return self.example.base

    @property
    def side(self) -> str:
        return side_of(self.affix)

    @property
    def sense(self) -> str:
        """What the affix means in this word; empty unless that is its listed meaning."""
        usual = has_usual_sense(self.word, self.affix.name, self.base)
        return self.affix.meaning if usual else ""

    @property
    def is_last_on_its_side(self) -> bool:
        """Lead|er|ship has another suffix inside this one, and re|con|struct another prefix."""
        return sum(part.kind == self.side for part in parts_of(self.word)) <= 1

    @property
    def unchanged(self) -> str:
        """The start of the base that a suffix leaves as it is: penn, in penniless."""
        pairs = zip(self.word.removesuffix(self.affix.letters), self.base, strict=False)
        return "".join(letter for letter, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))

    @property
    def starred(self) -> str:
        return starred(self.word, self.affix)

    @property
    def sum(self) -> str:
        name = f"**{self.affix.name}**"
        return f"{name} + {self.base}" if self.affix.is_prefix else f"{self.base} + {name}"

    @property
    def how_made(self) -> str:
        change = CHANGES.get(self.example.change, "")
        return f"{self.sum} makes {self.word}. {change}".strip()

    def ending(self, brief: Brief, turns: bool = False) -> Ending:
        own_clue = brief.clue if brief.word == self.word else ""
        meaning = own_clue or self.example.meaning or self.sum
        if brief.learner.accent == "uk" and (self.affix.name, self.word) in british_hyphens():
            meaning += f" (often written **{self.affix.name}{self.base}**)"
        parts = parts_of(
            self.word, teachers_parts(brief.own_word) if brief.word == self.word else ()
        )
        says_more = len(parts) > 2 and is_fit_to_show(parts) and brief.learner.band not in _YOUNG
        return Ending(
            self.word,
            pieces.phones_of(brief, self.word),
            pieces.affix_parts(self.word, self.affix),
            meaning,
            familiar.picture(self.word),
            turns and pieces.sees_backwards(brief.learner),
            as_shown(parts) if says_more and not brief.learner.pictures else (),
        )


def teachers_parts(entry: OwnWord | None) -> tuple[str, ...]:
    """They win over ours. Empty if none were given."""
    return own_parts(entry.word, entry.parts) if entry else ()


@lru_cache(maxsize=4096)
def parts_of(word: str, own: tuple[str, ...] = ()) -> tuple[word_sums.Part, ...]:
    return take_apart(word, own)


def as_shown(parts: Sequence[word_sums.Part], notes: bool = True) -> tuple[Part, ...]:
    return tuple(Part(one.text, one.kind in ("root", "base"), one.meaning * notes) for one in parts)


def is_fit_to_show(parts: Sequence[word_sums.Part]) -> bool:
    """A clean word can have a rude part, as homophone does."""
    return not any(fitness.is_rude(text) for one in parts for text in (one.text, one.text[::-1]))


def agrees_with(affix: Affix, own: tuple[str, ...]) -> bool:
    """Whether the teacher's parts, if there are any, have this affix at its edge."""
    return not own or (len(own) > 1 and own[0 if affix.is_prefix else -1] == affix.letters)


def side_of(affix: Affix) -> str:
    return "prefix" if affix.is_prefix else "suffix"


def starred(word: str, affix: Affix) -> str:
    size = len(affix.letters)
    if affix.is_prefix:
        return f"**{word[:size]}**{word[size:]}"
    return f"{word[:-size]}**{word[-size:]}**"


def shows(word: str, affix: Affix) -> bool:
    """Whether the affix's letters stand at its end of the word."""
    return word.startswith(affix.letters) if affix.is_prefix else word.endswith(affix.letters)


def is_false_friend(word: str) -> bool:
    """It only looks as if it had an affix, which the drill also asks about."""
    return any(word in one.false_friends and shows(word, one) for one in affixes().values())


def is_fit_to_quote(scrap: str) -> bool:
    """Part of a clean word can be rude, or too old for the youngest pupil, and the owl reads it."""
    return pieces.clean_both_ways(scrap) and maturity.youngest_age(scrap) <= maturity.AGES[0]


def affix_piece(affix: Affix) -> Piece:
    return Piece(affix.name, affix.phones)


@cache
def by_word() -> dict[str, list[Built]]:
    index: dict[str, list[Built]] = {}
    for affix in affixes().values():
        for example in affix.examples:
            index.setdefault(example.word, []).append(Built(affix, example))
    return index


def readings_of(word: str) -> list[Built]:
    """The reviewed ways to take a word apart, or else those that the rules find."""
    return by_word().get(word) or [
        Built(affixes()[found.affix], Example(word, found.base, found.change, "", 1))
        for found in analyse(word)
        if words.is_word(found.base)  # there is no unbelieve to show for unbelievable
    ]


def requested_affixes(brief: Brief) -> list[Affix]:
    request = brief.request
    return [
        affix
        for affix in affixes().values()
        if (request.skill not in ("prefix", "suffix") or side_of(affix) == request.skill)
        and (
            affix.name == request.focus
            if request.focus
            else brief.word or affix.level <= brief.level
        )
    ]


def choose(brief: Brief, fits: Callable[[Built], object] = lambda _: True) -> Built | None:
    allowed = requested_affixes(brief)

    def usable(built: Built) -> bool:
        return shows(built.word, built.affix) and bool(fits(built))

    if brief.word:
        names = {affix.name for affix in allowed}
        found = [built for built in readings_of(brief.word) if built.affix.name in names]
        found = [
            built for built in found if agrees_with(built.affix, teachers_parts(brief.own_word))
        ]
        return bank.draw(found, brief.chance, usable)
    if not allowed:
        return None
    # Affixes new at this step come up most, and the earlier ones keep coming back.
    affix = brief.chance.choices(allowed, [1 + (one.level >= brief.level - 1) for one in allowed])[
        0
    ]
    fresh = [Built(affix, one) for one in affix.examples if one.word not in brief.request.avoid]
    hardest = max(brief.level, min(example.level for example in affix.examples))
    easy = [built for built in fresh if built.example.level <= hardest]
    on_step = [built for built in easy if built.example.level >= hardest - 1]
    for pool in (on_step, easy, fresh if brief.request.focus else []):
        if built := bank.draw(pool, brief.chance, lambda b: usable(b) and bank.reversible(b.word)):
            return built
    return None


def differ_in_meaning(affix: Affix, other: Affix) -> bool:
    """Clearly enough for one's meaning to be a wrong answer for the other."""

    def ideas(one: Affix) -> set[str]:
        return {word[:5] for word in re.findall(r"[a-z]{4,}", one.meaning)} - {"that", "with"}

    families = {affix.family, other.family}
    return len(families) > 1 and families not in _CLOSE_FAMILIES and not ideas(affix) & ideas(other)


def rivals(brief: Brief, affix: Affix, same_side: bool = False) -> Iterator[Affix]:
    """Other affixes in a random order, those of the learner's step first, one from each family."""
    others = [
        one for one in affixes().values() if one.is_prefix == affix.is_prefix or not same_side
    ]
    brief.chance.shuffle(others)
    families = {affix.family}
    for other in sorted(others, key=lambda one: max(one.level, brief.level)):
        if other.family not in families and other.letters != affix.letters:
            families.add(other.family)
            yield other
