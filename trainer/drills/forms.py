"""What a drill is made of, and what it is told when it makes a question."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Protocol

from trainer.drills.bank import Accent
from trainer.drills.question import Answer, Question
from trainer.drills.skills import SKILLS
from trainer.drills.verdict import LEVELS
from trainer.drills.word_rules import ANY_WORD, WordRules
from trainer.words.phones import Phones
from trainer.words.text import as_listed

BANDS = ("5-7", "7-9", "9-11", "11-14")


@dataclass(frozen=True)
class Learner:
    level: int = LEVELS[0]
    accent: Accent = "any"
    tap_only: bool = False
    no_reversed_print: bool = False
    pictures: bool = False  # does not read yet
    can_hear: bool = True
    band: str = ""  # one of BANDS; empty for any age
    word_rules: WordRules = ANY_WORD
    reversed_forms: bool = True  # the backwards forms of a drill that also has forward ones

    def __post_init__(self) -> None:
        if self.band in BANDS:
            object.__setattr__(self, "word_rules", self.word_rules.for_band(self.band))

    @property
    def types(self) -> bool:
        return not (self.tap_only or self.pictures)

    @property
    def country(self) -> str:
        """Whose spellings the pupil learns: the class's, whatever their own accent."""
        return self.word_rules.country or ("uk" if self.accent == "uk" else "us")

    @property
    def listens(self) -> bool:
        """In place of reading. A young pupil with no sound has only print to fall back on."""
        return self.pictures and self.can_hear


class OwnWord(Protocol):
    """A word from a teacher's list."""

    @property
    def word(self) -> str: ...
    @property
    def clue(self) -> str: ...
    @property
    def phones(self) -> Phones | None: ...
    @property
    def reading(self) -> Phones | None: ...
    @property
    def allowed(self) -> bool: ...
    @property
    def sentence(self) -> str: ...
    @property
    def parts(self) -> str: ...


@dataclass(frozen=True)
class QuestionRequest:
    """What a question should be about. A part that cannot be met gives way to built-in words."""

    forms: Sequence[str] = ()  # any one of these
    skill: str = ""
    focus: str = ""  # a sound ("F"), an affix ("-ing") or a spelling ("ai /ay/")
    word: str = ""
    entries: Sequence[OwnWord] = ()
    avoid: Collection[str] = ()  # words already asked
    clues: Mapping[str, str] = field(default_factory=dict)  # meanings for built-in words
    only_word: bool = False  # `word` never gives way: the level does, and the rest
    previous: str = ""  # the word of the question before, for a form that carries on from it


Wish = QuestionRequest  # its released name


@dataclass(frozen=True)
class Brief:
    """One try at making a question. If `word` is set, the question must be about it."""

    learner: Learner
    chance: Random
    request: QuestionRequest
    word: str = ""
    clue: str = ""
    phones: Phones | None = None
    reading: Phones | None = None  # how its teacher says it backwards
    used: tuple[str, ...] = ()

    @property
    def level(self) -> int:
        return self.learner.level

    @property
    def option_count(self) -> int:
        return 3 if self.level <= 2 else 4

    @property
    def own_word(self) -> OwnWord | None:
        """The teacher's entry for `word`, if it is from a list."""
        return next((own for own in self.request.entries if as_listed(own.word) == self.word), None)

    def clue_for(self, word: str) -> str:
        return (self.clue if word == self.word else "") or self.request.clues.get(word, "")


@dataclass(frozen=True)
class Mark:
    """The part of a verdict that depends on the answer."""

    correct: bool
    reason: str
    answer: str
    error: str = ""
    heard: str = ""
    spelling: str = ""


@dataclass(frozen=True)
class Form:
    key: str
    title: str
    picture: str
    sample: str  # a tiny example, for the menu
    skills: tuple[str, ...]
    levels: range  # the steps of the ladder that use it
    make: Callable[[Brief], Question | None]  # None when the brief does not fit
    judge: Callable[[Question, Answer], Mark] | None = None  # for all but a picked option
    suits: Callable[[Learner], bool] = lambda _: True
    seconds: int = 0
    keeps_word: bool = False  # its timed run stays on one word
    self_check: bool = False
    own_ladder: bool = False  # a pupil climbs its steps apart from the rest of the drill
    teaches_print: bool = False  # so its letters are shown even to a pupil who does not read yet
    any_spelling: bool = False  # it takes words with an apostrophe, a hyphen or a space too
    is_test: bool = False  # it is asked only in a test that the teacher runs
    mends: bool = False  # a miss is shown letter by letter, and the pupil then puts it right
    # How its questions are shown and reported.
    joins: bool = False  # the pieces shown are a sum: hope + ing
    sums: bool = False  # its answer or its ending is a word sum, so there is a + key
    phrases: bool = False  # the options are phrases, not words
    sound_tiles: bool = False  # each tile is one sound
    boxes: bool = False  # there is a box for each tile of the answer
    terse: bool = False  # an answer such as "same" means little without its question
    has_word: bool = True  # False if the question is about no one word

    @property
    def is_plain(self) -> bool:
        """A timed run, a self-check or a test comes only when it is asked for."""
        return not (self.seconds or self.self_check or self.is_test)

    def comes_for(self, skill: str) -> bool:
        """In a check or practice of it. Word sums would crowd out the questions on one affix."""
        return skill in (self.skills[:1] if self.sums else self.skills)

    def takes(self, word: str) -> bool:
        return word.isascii() and (word.isalpha() or (self.any_spelling and bool(word)))

    @property
    def reverses(self) -> bool:
        return any(SKILLS[skill].reversal for skill in self.skills if skill in SKILLS)

    def can_ask(self, entry: OwnWord) -> bool:
        if entry.allowed and self.reverses:
            return False
        word = as_listed(entry.word)
        request = QuestionRequest(word=word, entries=[entry])
        briefs = (
            Brief(Learner(level), Random(0), request, word, entry.clue, entry.phones, entry.reading)
            for level in self.levels
        )
        return self.takes(word) and any(map(self.make, briefs))
