"""Chooses the word and the edge that a sound question is about, and explains comparisons."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from trainer import words
from trainer.drills import bank, pieces
from trainer.drills.bank import Accent, Edge, Unit
from trainer.drills.forms import Brief, Mark
from trainer.drills.judges import known_error, sound_skill
from trainer.drills.kept import kept
from trainer.drills.options import Rivals
from trainer.drills.question import Ending, Hint, Part, Piece, starred
from trainer.drills.stand_in import judged_like
from trainer.words import familiar, fitness, lexicon, sounds
from trainer.words.phones import is_vowel

VERB = {"begin": "begins", "end": "ends"}
# A final e is silent, except in -le; the u of qu is a consonant.
_VOWEL_LETTERS = re.compile(r"(?<=[^aeiouylr]l)e$|(?!e[sd]?$)(?!(?<=q)u)(?!^y)[aeiouy]+")
_TRICKY_SHARE = {1: 0.0, 2: 0.15, 3: 0.35, 4: 0.55, 5: 0.75}


def warm_up() -> None:
    _clear_words("begin", "sound")
    _clear_words("end", "sound")
    _clear_words("end", "rhyme")


@cache
def _vocabulary(level: int, pictured: bool) -> frozenset[str]:
    return frozenset(word for word in bank.known(level) if not pictured or familiar.picture(word))


@kept
def _clear_words(edge: Edge, unit: Unit) -> dict[str, list[str]]:
    index = bank.by_sound(edge, unit)
    filed = Counter(word for found in index.values() for word in found)
    return {
        sound: [word for word in found if filed[word] == 1 and _is_clear(word, edge, unit)]
        for sound, found in index.items()
    }


def _is_clear(word: str, edge: Edge, unit: Unit) -> bool:
    said = lexicon.pronunciations(word)[0]
    if unit == "rhyme":
        # Longer words half rhyme (yak, kayak), and accents differ before an r (ferret, parrot).
        stresses = "".join(phone[-1] for phone in said if is_vowel(phone))
        return len(stresses) == 1 or (stresses == "10" and "r" not in word[2:])
    # People differ over weak vowels, whatever the dictionary says.
    phone = said[0 if edge == "begin" else -1]
    weak = phone[-1] in "02" and not (edge == "end" and phone[:2] in ("IY", "OW"))
    return not weak


@cache
def families(edge: Edge, unit: Unit, level: int, pictured: bool) -> dict[str, list[str]]:
    """The words that every accent files under the same sound."""
    allowed = _vocabulary(level, pictured)
    index = _clear_words(edge, unit)
    return {sound: [word for word in index[sound] if word in allowed] for sound in sorted(index)}


@cache
def _usual_letter(sound: str, edge: Edge) -> str:
    letters = Counter(bank.edge_letter(word, edge) for word in bank.by_sound(edge, "sound")[sound])
    return letters.most_common(1)[0][0]


def rhyme_parts(word: str) -> tuple[Part, ...]:
    """The letters from the last strong vowel on are one part."""
    rhyme = min(sounds.edge_sounds(word, "end", "us", "rhyme"), default="").split()
    starts = [found.start() for found in _VOWEL_LETTERS.finditer(word)] or [0]
    at = starts[-min(max(sum(map(is_vowel, rhyme)), 1), len(starts))]
    if fitness.is_rude(word[at:]):
        at = 0  # bold type would pick a rude word out of an innocent one
    return (*pieces.letter_parts(word[:at]), Part(word[at:], True))


def edge_parts(word: str, edge: Edge) -> tuple[Part, ...]:
    letters = sounds.edge_letters(word, edge)
    at = word.find(letters) if edge == "begin" else word.rfind(letters)
    if not letters or at < 0:
        return pieces.letter_parts(word)
    before, after = word[:at], word[at + len(letters) :]
    return (*pieces.letter_parts(before), Part(letters, True), *pieces.letter_parts(after))


def has_sound(word: str, edge: Edge, sound: str) -> str:
    return f"{sounds.with_edge(starred(edge_parts(word, edge)), edge, sounds.label(sound))}."


def compare(word: str, stand_in: str, rival: str, edge: Edge, accent: Accent, unit: Unit) -> Mark:
    match = bank.same_sound(stand_in or word, rival, edge, accent, unit)
    reason = match.reason
    if unit == "rhyme":
        pair = f"{starred(rhyme_parts(word))} and {starred(rhyme_parts(rival))}"
        if not match:
            looks_alike = rhyme_parts(word)[-1] == rhyme_parts(rival)[-1]
            slip = "wrong_end" if word[:2] == rival[:2] else "other"
            error = "letter_for_sound" if looks_alike else slip
            return Mark(False, f"{pair} do not rhyme.", rival, error)
        reason = f"{pair} rhyme."
    elif stand_in:
        reason = f"{has_sound(word, edge, match.sound)} {has_sound(rival, edge, match.heard)}"
    if match:
        return Mark(True, reason, rival)
    return Mark(False, reason, rival, known_error(match.kind), match.heard)


@dataclass(frozen=True)
class Target:
    brief: Brief
    word: str
    edge: Edge
    unit: Unit
    sound: str
    vocabulary: int  # the hardest level of word that may stand beside it
    pictured: bool
    stand_in: str = ""

    @property
    def skill(self) -> str:
        return sound_skill(self.edge, self.unit)

    @property
    def focus(self) -> str:
        return "" if self.unit == "rhyme" else self.sound

    @property
    def verb(self) -> str:
        return VERB[self.edge]

    @cached_property
    def rivals(self) -> Rivals:
        allowed = _vocabulary(self.vocabulary, self.pictured)
        return Rivals(
            self.stand_in or self.word,
            self.edge,
            self.unit,
            self.brief.chance,
            allowed,
            self.brief.learner.accent,
            self._may_stand_beside,
        )

    def _may_stand_beside(self, word: str) -> bool:
        return word != self.word and _is_clear(word, self.edge, self.unit) and bank.reversible(word)

    def matches(self, count: int, taken: Sequence[str] = ()) -> list[str] | None:
        """Words that match the target and each other."""
        found: list[str] = []
        for _ in range(count):
            respelt = self.brief.chance.random() < _TRICKY_SHARE[self.brief.level]
            match = self.rivals.match([*taken, *found], respelt)
            if not match or not all(self._agree(match, earlier) for earlier in found):
                return None
            found.append(match)
        return found

    def _agree(self, first: str, second: str) -> bool:
        accent = self.brief.learner.accent
        return bank.surely_matches(first, second, self.edge, accent, self.unit)

    def misses(self, count: int, taken: Sequence[str] = ()) -> list[str]:
        gentle = self.brief.level == 1 and self.edge == "end"
        return self.rivals.misses(count, taken, self.brief.level, gentle)

    def compare(self, rival: str) -> Mark:
        accent = self.brief.learner.accent
        return compare(self.word, self.stand_in, rival, self.edge, accent, self.unit)

    def piece(self, word: str) -> Piece:
        printed = not pieces.picture_only(self.brief.learner)
        return pieces.word_piece(self.brief, word, self.pictured, printed)

    def hints(self) -> tuple[Hint, ...]:
        if self.unit == "rhyme":
            return (
                Hint("Rhyming words sound the same at the end, like cat and hat."),
                Hint(f"Say “{self.word}” and then each word. Go by your ears, not the letters."),
            )
        return (
            Hint(f"Say each word slowly. Listen to how it {self.verb}."),
            Hint(has_sound(self.word, self.edge, self.sound)),
        )

    def ending(self) -> Ending:
        word, phones = self.word, pieces.phones_of(self.brief, self.word)
        if self.unit == "rhyme":
            ending = pieces.word_ending(self.brief, word, turns=False)
            return replace(ending, parts=rhyme_parts(word))
        fact = f"{self.verb} with **{sounds.label(self.sound)}**"
        meaning = " · ".join(filter(None, [self.brief.clue_for(word), fact]))
        return Ending(word, phones, edge_parts(word, self.edge), meaning, familiar.picture(word))


def choose(brief: Brief, unit: Unit = "sound", fewest: int = 4) -> Target | None:
    """`fewest` is how many familiar words its sound must have."""
    if unit == "rhyme" and brief.request.focus:
        return None
    edge = _edge(brief, unit)
    wants_pictures = brief.learner.pictures or brief.level == 1
    pictured = wants_pictures or (brief.level == 2 and brief.chance.random() < 0.6)
    # Few pictures rhyme or share a rare sound, so those questions reach a level higher.
    narrow = unit == "rhyme" or brief.word or brief.request.focus
    vocabulary = max(brief.level, 2) if narrow else brief.level
    if unit == "rhyme":  # the dictionary is less sure of the vowels in rare words
        vocabulary = min(vocabulary, 3)
    if brief.word:
        return _for_word(brief, edge, unit, vocabulary, wants_pictures)
    pool = families(edge, unit, vocabulary, pictured)
    if brief.request.focus:
        sound = brief.request.focus
        if len(pool.get(sound, ())) < 2:  # its one picture is kept for the match
            pool = families(edge, unit, 1, False)
    else:
        roomy = [sound for sound, found in pool.items() if len(found) >= fewest]
        if unit == "sound" and brief.level <= 2:
            roomy = [sound for sound in roomy if not is_vowel(sound)]
        sound = brief.chance.choices(roomy, [len(pool[sound]) ** 0.5 for sound in roomy])[0]
    word = _draw_word(brief, pool.get(sound, []), sound, edge, unit)
    return Target(brief, word, edge, unit, sound, vocabulary, pictured) if word else None


def _edge(brief: Brief, unit: Unit) -> Edge:
    if unit == "rhyme" or brief.request.skill == "end_sound":
        return "end"
    if brief.request.skill == "begin_sound":
        return "begin"
    return "end" if brief.chance.random() < (0.2 if brief.level == 1 else 0.5) else "begin"


def _draw_word(brief: Brief, found: list[str], sound: str, edge: Edge, unit: Unit) -> str | None:
    fresh = [word for word in found if word not in brief.request.avoid]
    easiest, longest = min(brief.level - 1, 3), 3 + 2 * brief.level
    best = [word for word in fresh if bank.level_of(word) >= easiest and len(word) <= longest]
    if unit == "sound" and fresh:
        tricky = brief.chance.random() < _TRICKY_SHARE[brief.level]
        usual = _usual_letter(sound, edge)
        best = [word for word in best if (bank.edge_letter(word, edge) != usual) == tricky] or best
    return bank.draw(best or fresh, brief.chance, bank.reversible)


def _for_word(
    brief: Brief, edge: Edge, unit: Unit, vocabulary: int, pictured: bool
) -> Target | None:
    word, accent = brief.word, brief.learner.accent
    if not (like := judged_like(word, brief.phones, edge, unit)):
        return None
    sound = words.same_sound(like, like, edge, accent, unit).sound
    stand_in = "" if like == word else like
    if brief.request.focus not in ("", sound):
        return None
    return Target(brief, word, edge, unit, sound, vocabulary, pictured, stand_in)
