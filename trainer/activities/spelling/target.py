"""The word that a spelling question is about."""

import re
from dataclasses import dataclass
from functools import cache

from trainer.drills import bank, pieces, whole_words
from trainer.drills.forms import Brief
from trainer.drills.question import Ending, Hint
from trainer.words import dictation, familiar, has_affix, infant, sequence
from trainer.words.phones import Phones
from trainer.words.splitting import Grapheme, split
from trainer.words.taught_spellings import in_country, is_spelling, spellings_in

_SHORTEST_FOR_OLDER = 3  # letters: "a" and "it" are no question for ages 11 to 14
_WRITABLE = re.compile("[a-z]+(?:[' -][a-z]+)*'?")
# The unit that each level's built-in words end with.
_LAST_UNITS = {1: "ng-and-nk", 2: "days-of-the-week", 3: "tricky-words-7", 4: "years-3-4-list-7"}
_FEWEST_TO_CHOOSE_FROM = 30


@dataclass(frozen=True)
class Target:
    brief: Brief
    word: str  # in lower case, as lists and the record keep it
    written: str
    sentence: str
    phones: Phones

    @property
    def graphemes(self) -> tuple[Grapheme, ...]:
        return split(self.word.replace(" ", "-").rstrip("'"), self._accent, self._own_phones)

    @property
    def spellings(self) -> tuple[str, ...]:
        return spellings_in(self.word.replace(" ", "-").rstrip("'"), self._accent, self._own_phones)

    @property
    def _accent(self) -> str:
        return self.brief.learner.country

    @property
    def _own_phones(self) -> Phones:
        return self.phones if self.brief.phones else ()

    @property
    def focus(self) -> str:
        """What the question was set for, if the word has it."""
        wanted = self.brief.request.focus
        return wanted if wanted and _has(self.word, wanted, self._accent) else ""

    @property
    def tricky(self) -> set[int]:
        """The places of the letters to look hardest at: the focus, or the rarest spelling."""
        letters = [at for at, letter in enumerate(self.word) if letter.isalpha()]
        if signs := [at for at, sign in enumerate(self.word) if sign in "'-"]:
            return {at for sign in signs for at in (sign, sign + 1) if at < len(self.word)}
        if "-" in self.focus and (start := self.word.rfind(self.focus.strip("-"))) >= 0:
            start = 0 if self.focus.endswith("-") else start
            return set(range(start, start + len(self.focus) - 1))
        named = list(zip(self.spellings, self.graphemes, strict=True))
        _, rarest = max(named, key=lambda one: (one[0] == self.focus, _rarity(*one)))
        return {letters[at] for at in rarest.places}

    def ending(self) -> Ending:
        parts = whole_words.parts(self.written, self.graphemes, self.tricky)
        meaning = (
            self.sentence * (not self.brief.learner.word_rules.taught)
            or self.brief.clue_for(self.word)
            or pieces.say_it_as(self.word, self.phones * self.word.isalpha(), self._accent)
            or "Say it, and name its letters."
        )
        return Ending(self.written, self.phones, parts, meaning, familiar.picture(self.word))

    def hints(self) -> tuple[Hint, ...]:
        count = sum(map(str.isalpha, self.word))
        begun = self.written[: max(len(self.written) // 2, 1)]
        hints = (Hint(_first_tip(self.word)),)
        if count < 3 or not begun.isalpha() or not pieces.clean_both_ways(begun):
            return hints
        return (*hints, Hint(f"It has {count} letters. It begins **{begun}…**"))


def _first_tip(word: str) -> str:
    if "'" in word:
        return "It has an apostrophe. Think where it goes."
    if word in dictation.homophones():
        return "Another word sounds the same. Think what this one means."
    return "Say the word slowly. Write each sound that you hear."


def _rarity(name: str, grapheme: Grapheme) -> tuple[int, bool]:
    """Spellings are taught from the commonest to the rarest. A weak vowel is hard to hear."""
    places = (step.place for step in sequence.steps().values() if name in step.teaches)
    is_weak = len(grapheme.letters) == 1 and grapheme.phones in (("AH0",), ("IH0",))
    place = sequence.steps()["compound-words"].place if is_weak else next(places, 1000)
    return max(place, sequence.steps()["last-letters"].place), grapheme.is_vowel


def _has(word: str, focus: str, country: str) -> bool:
    if is_spelling(focus):
        return word.isalpha() and focus in spellings_in(word, country)
    return "-" in focus and has_affix(word, focus)


@cache
def _built_in(level: int, taught: str, country: str) -> tuple[str, ...]:
    """The words of the sequence's lists at this level; or, if they are not taught, the latest."""
    keys = [key for key in sequence.steps() if sequence.reaches(taught, key)]
    keys = [key for key in keys if sequence.reaches(_LAST_UNITS.get(level, ""), key)]
    found: list[str] = []
    for key in reversed(keys):
        is_easier = level > 1 and sequence.reaches(_LAST_UNITS[level - 1], key)
        if is_easier and len(found) >= _FEWEST_TO_CHOOSE_FROM:
            break
        found += (in_country(word.lower(), country) for word in sequence.plan(key)["words"])
    return tuple(dict.fromkeys(found))


def choose(brief: Brief) -> Target | None:
    learner, request = brief.learner, brief.request
    older = learner.word_rules.older

    def fits(word: str) -> bool:
        is_wanted = not request.focus or _has(word, request.focus, learner.country)
        return word not in request.avoid and is_wanted and not is_too_young(word)

    def is_too_young(word: str) -> bool:
        if not older:
            return False
        sentence = dictation.sentence_for_older(word)
        suits = sentence and not infant.is_infant_sentence(sentence)
        return len(word) < _SHORTEST_FOR_OLDER or infant.is_infant(word) or not suits

    pool = _built_in(brief.level, learner.word_rules.taught, learner.country)
    word = brief.word or bank.draw(pool, brief.chance, fits)
    if not word or not _WRITABLE.fullmatch(word):
        return None
    own = brief.own_word
    if not own and in_country(word, learner.country) != word:
        return None
    sentence = dictation.sentence_for(word, own.sentence if own else "")
    phones = pieces.phones_of(brief, word)
    written = dictation.written(word, sentence)
    if older:
        sentence = dictation.sentence_for_older(word, own.sentence if own else "")
    return Target(brief, word, written, sentence, phones)
