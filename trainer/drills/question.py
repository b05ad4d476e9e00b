"""A question as plain data. It holds its own answer, so it never leaves the kernel whole."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from math import perm, prod
from typing import Any, Literal

from trainer.drills.bank import Accent, Edge
from trainer.drills.word_rules import ANY_WORD, WordRules
from trainer.words.phones import Phones

Kind = Literal["pick", "type", "tiles", "bins", "split", "self", "write"]

# "type" takes any word that fits. "write" takes one spelling, capitals too, from our own keyboard.
TEXT_KINDS = ("type", "write")

# Typed text, or numbers: the option picked, the tiles in order, each option's bin, or the cuts.
Answer = str | Sequence[int]


@dataclass(frozen=True)
class Piece:
    """Something to look at or listen to: a word, a picture, an affix, a sound."""

    text: str
    phones: Phones = ()
    picture: str = ""
    note: str = ""  # small print beneath, such as a respelling
    printed: bool = True  # if not, the text stays in the kernel until the pupil cannot hear
    backwards: bool = False
    reason: str = ""  # the rest is what picking this option would mean
    error: str = ""
    heard: str = ""
    said: str | None = None  # spoken in place of the text: "/k/ /a/ /t/", or "" for silence


@dataclass(frozen=True)
class Hint:
    text: str
    strike: int | None = None  # an option that it takes away


@dataclass(frozen=True)
class Part:
    letters: str
    marked: bool = False
    note: str = ""  # in a word sum, what it means


def starred(parts: Sequence[Part]) -> str:
    return "".join(f"**{part.letters}**" if part.marked else part.letters for part in parts)


@dataclass(frozen=True)
class Ending:
    """The forward word that a question closes on."""

    word: str
    phones: Phones
    parts: tuple[Part, ...]  # the word's letters, cut into the tiles that move as one
    meaning: str  # what it means, or else how it is made; **stars** mark letters
    picture: str = ""
    turns: bool = False  # the tiles start backwards and swing round
    sum: tuple[Part, ...] = ()  # its parts as they are before they join, with the root marked


@dataclass(frozen=True)
class Question:
    kind: Kind
    skill: str
    word: str
    ask: str
    shown: tuple[Piece, ...]
    ending: Ending
    hints: tuple[Hint, ...]
    options: tuple[Piece, ...] = ()  # to pick from, to build with or to sort
    bins: tuple[Piece, ...] = ()
    right: tuple[int, ...] = ()  # a right Answer, unless it is typed
    solution: str = ""  # a right answer in words
    why: str = ""  # why that is right
    focus: str = ""
    clue: str = ""
    edge: Edge = "begin"
    accent: Accent = "any"
    stand_in: str = ""  # a dictionary word with the same edge, where a teacher chose the sounds
    used: tuple[str, ...] = ()  # answers already given in this timed run
    drill: str = ""
    form: str = ""
    level: int = 1
    seconds: int = 0  # the length of the timed run that it belongs to
    no_reversed_print: bool = False
    also_right: tuple[str, ...] = ()  # typed answers that count beside the solution
    word_rules: WordRules = ANY_WORD  # for a typed answer
    meant: str = ""  # while it is judged: the word that the pupil chose from "Did you mean…?"
    dictated: bool = False  # the word is said, then its sentence, then the word again
    covered: bool = False  # the word is shown first, and the pupil covers it to write it
    sentence: str = ""  # with **stars** round the word
    sum: tuple[Part, ...] = ()  # a word sum, shown under the word or in its place
    columns: tuple[int, ...] = ()  # the tiles are a matrix, with this many in each column in turn

    @property
    def words(self) -> set[str]:
        """Those that it asks about, offers or gives as its answer."""
        pieces = (*self.shown, *self.options, *self.bins)
        texts = {piece.text.replace("**", "") for piece in pieces if not piece.backwards}
        return {self.word, self.solution, self.ending.word, *texts} - {""}

    @property
    def gapped_sentence(self) -> str:
        """A teacher's sentence may have the word only inside another: "The dog's bowl"."""
        end = r"\b" if "**" in self.sentence else ""
        return re.sub(rf"(?i)\*\*.+?\*\*|\b{re.escape(self.word)}{end}", "_____", self.sentence)

    @property
    def choices(self) -> int:
        """How many answers a blind guess chooses among; 0 for a free answer."""
        match self.kind:
            case "pick":
                return len(self.options)
            case "bins":
                return int(len(self.bins) ** len(self.options))
            case "tiles" if self.columns:
                return prod(size + 1 for size in self.columns) // 2 - 1  # the root is always used
            case "tiles":
                return min(perm(len(self.options), len(self.right)), 1000)
            case "split":
                return perm(len(self.word) - 1, len(self.right)) // len(self.right)
            case _:
                return 0

    @property
    def by_ear(self) -> bool:
        return self.dictated or any(not piece.printed for piece in (*self.shown, *self.options))

    @property
    def needs_reading(self) -> bool:
        """Unless it is answered by tapping pictures, or things that are only heard."""
        taps = self.kind in ("pick", "bins", "self")
        return not taps or any(p.printed and not p.picture for p in (*self.options, *self.bins))

    @property
    def right_answer(self) -> Answer:
        return self.solution if self.kind in TEXT_KINDS else self.right

    def as_written(self, answer: Answer) -> str:
        """What the tiles make, or what was typed. The missing letters alone fill their gaps."""
        if not isinstance(answer, str):
            return "".join(self.options[place].text for place in answer)
        text, frame = " ".join(answer.split()), "".join(piece.text for piece in self.shown)
        if len(text) != frame.count("_") or not text:
            return text
        letters = iter(text)
        return "".join(next(letters) if one == "_" else one for one in frame)

    def in_print(self) -> "Question":
        """The same question for a pupil who turns out to have no sound."""

        def printed(pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
            return tuple(replace(piece, printed=True) for piece in pieces)

        shown, options, bins = map(printed, (self.shown, self.options, self.bins))
        return replace(self, shown=shown, options=options, bins=bins, dictated=False)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Question":
        fields = _with_tuples(data)
        for name in ("shown", "options", "bins"):
            fields[name] = tuple(Piece(**_with_tuples(piece)) for piece in data[name])
        fields["hints"] = tuple(Hint(**hint) for hint in data["hints"])
        ending = _with_tuples(data["ending"])
        for holder, name in ((ending, "parts"), (ending, "sum"), (fields, "sum")):
            holder[name] = tuple(Part(**part) for part in holder.get(name, ()))
        fields["ending"] = Ending(**ending)
        fields["word_rules"] = WordRules.from_json(data.get("word_rules"))
        return cls(**fields)


def _with_tuples(data: Mapping[str, Any]) -> dict[str, Any]:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in data.items()}
