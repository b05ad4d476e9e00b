"""Chooses the word and the edge that a sound question is about."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from trainer import words
from trainer.activities.sounds.reasons import compare, edge_parts, has_sound, rhyme_parts
from trainer.drills import bank, pieces
from trainer.drills.bank import Edge, Unit
from trainer.drills.forms import Brief, Mark
from trainer.drills.judges import sound_skill
from trainer.drills.kept import kept
from trainer.drills.options import Rivals
from trainer.drills.question import Ending, Hint, Piece
from trainer.drills.stand_in import judged_like
from trainer.drills.word_rules import ANY_WORD, WordRules
from trainer.words import familiar, lexicon, word_edges
from trainer.words.phones import bare, is_vowel

VERB = {"begin": "begins", "end": "ends"}
_TRICKY_SHARE = {1: 0.0, 2: 0.15, 3: 0.35, 4: 0.55, 5: 0.75}


def warm_up() -> None:
    _clear_words("begin", "sound")
    _clear_words("end", "sound")
    _clear_words("end", "rhyme")


@cache
def _vocabulary(level: int, pictured: bool, rules: WordRules) -> frozenset[str]:
    found = (word for word in bank.spoken(level) if not pictured or familiar.picture(word))
    return frozenset(filter(rules.has_taught, found))


def _taught(brief: Brief) -> WordRules:
    """Only what narrows the vocabulary by much, so that most classes share one."""
    rules = brief.learner.word_rules
    return WordRules(taught=rules.taught, country=rules.country) if rules.taught else ANY_WORD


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
    return not weak and not _is_taught_otherwise(word, edge, " ".join(bare(said)))


def _is_taught_otherwise(word: str, edge: Edge, said: str) -> bool:
    """Phonics has qu, x and the u of unit as one sound each, and ear, air, ar and or too."""
    if edge == "end":
        return word.endswith(("x", "xe"))
    return bool(
        re.match("qu|(u|eu|ew).* Y", f"{word} {said[:1]}") or re.match("(I.|EH|A[AO]) R", said)
    )


@cache
def families(
    edge: Edge, unit: Unit, level: int, pictured: bool, rules: WordRules = ANY_WORD
) -> dict[str, list[str]]:
    """The words that every accent files under the same sound."""
    allowed = _vocabulary(level, pictured, rules)
    index = _clear_words(edge, unit)
    return {sound: [word for word in index[sound] if word in allowed] for sound in sorted(index)}


@cache
def _usual_letter(sound: str, edge: Edge) -> str:
    letters = Counter(bank.edge_letter(word, edge) for word in bank.by_sound(edge, "sound")[sound])
    return letters.most_common(1)[0][0]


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

    @property
    def name(self) -> str:
        return word_edges.name_in(self.word, self.edge, self.sound)

    @property
    def shows_letters(self) -> bool:
        learner = self.brief.learner
        return not learner.pictures and not (self.pictured and pieces.picture_only(learner))

    @cached_property
    def rivals(self) -> Rivals:
        allowed = _vocabulary(self.vocabulary, self.pictured, _taught(self.brief))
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
        return word != self.word and _is_clear(word, self.edge, self.unit)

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
        is_match = bank.surely_matches(first, second, self.edge, accent, self.unit)
        return is_match and not bank.sound_alike(first, second)  # beach and beech

    def misses(self, count: int, taken: Sequence[str] = ()) -> list[str]:
        gentle = self.brief.level == 1 and self.edge == "end"
        return self.rivals.misses(count, taken, self.brief.level, gentle)

    def compare(self, rival: str) -> Mark:
        accent = self.brief.learner.accent
        pair = (self.word, self.stand_in, rival)
        return compare(*pair, self.edge, accent, self.unit, printed=self.shows_letters)

    def sounds_apart(self, rival: str) -> bool:
        """Not so for thin and them, whose two sounds are both written /th/."""
        return word_edges.name_in(rival, self.edge, bank.sure_sound(rival, self.edge)) != self.name

    def piece(self, word: str) -> Piece:
        printed = not pieces.picture_only(self.brief.learner)
        return pieces.word_piece(self.brief, word, self.pictured, printed)

    def hints(self) -> tuple[Hint, ...]:
        if self.unit == "rhyme":
            pair = "sun and fun" if self.sound == "AE T" else "cat and hat"  # not the answer
            how = "Go by your ears, not the letters" if self.shows_letters else "Listen to the ends"
            return (
                Hint(f"Rhyming words sound the same at the end, like {pair}."),
                Hint(f"Say “{self.word}” and then each word. {how}."),
            )
        return (
            Hint(f"Say each word slowly. Listen to how it {self.verb}."),
            Hint(f"{has_sound(self.word, self.edge, self.sound)}."),
        )

    def ending(self) -> Ending:
        word, phones = self.word, pieces.phones_of(self.brief, self.word)
        if self.unit == "rhyme":
            ending = pieces.word_ending(self.brief, word, turns=False)
            return replace(ending, parts=rhyme_parts(word))
        fact = f"{self.verb} with **{self.name}**"
        meaning = " · ".join(filter(None, [self.brief.clue_for(word), fact]))
        return Ending(word, phones, edge_parts(word, self.edge), meaning, familiar.picture(word))


def choose(brief: Brief, unit: Unit = "sound", fewest: int = 4) -> Target | None:
    """`fewest` is how many familiar words its sound must have."""
    if unit == "rhyme" and brief.request.focus:
        return None
    edge = _edge(brief, unit)
    wants_pictures = pieces.wants_pictures(brief.learner)
    sometimes = brief.level == 2 and not brief.learner.word_rules.older
    pictured = wants_pictures or (sometimes and brief.chance.random() < 0.6)
    # Few pictures rhyme or share a rare sound, so those questions reach a level higher.
    narrow = unit == "rhyme" or brief.word or brief.request.focus
    vocabulary = max(brief.level, 2) if narrow else brief.level
    if unit == "rhyme":  # the dictionary is less sure of the vowels in rare words
        vocabulary = min(vocabulary, 3)
    if brief.word:
        return _for_word(brief, edge, unit, vocabulary, wants_pictures)
    pool = families(edge, unit, vocabulary, pictured, _taught(brief))
    if brief.request.focus:
        sound = brief.request.focus
        if len(pool.get(sound, ())) < 2:  # its one picture is kept for the match
            pool = families(edge, unit, 1, False, _taught(brief))
    else:
        roomy = [sound for sound, found in pool.items() if len(found) >= fewest]
        if unit == "sound" and brief.level <= 2:
            roomy = [sound for sound in roomy if not is_vowel(sound)]
        if not roomy:
            return None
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
    return bank.draw(best or fresh, brief.chance)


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
