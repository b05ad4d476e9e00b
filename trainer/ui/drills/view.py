"""What the browser may see of a question. Nothing here tells the answer until it is closed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from trainer.drills.catalogue import DRILLS, form_named
from trainer.drills.question import Ending, Part, Piece, Question
from trainer.play.sitting.sitting_state import Asked, State
from trainer.ui.voice import Voice
from trainer.words import is_word
from trainer.words.echo import may_echo
from trainer.words.letter_by_letter import Column, lined_up
from trainer.words.phones import bare
from trainer.words.spelling import normalise

_WORD_BEGINS, _WORD_ENDS = r"(?<!\w)(?<!\w\*\*)", r"(?!\w|\*\*\w)"  # mak**e** is one word
MOST_LEARNT = 6
_HOW = {
    "pick": "Tap your answer.",
    "type": "Type your word. Then tap the yellow button.",
    "write": "Write the word. Then tap the yellow button.",
    "split": "Tap between two letters. Then tap the yellow button.",
    "tiles": "Tap the tiles in order. Then tap the yellow button.",
    "bins": "Tap the box for each word. Then tap the yellow button.",
    "self": "Say it out loud. Then tap the yellow button.",
}
_HOW_TO_SUM = "Put a plus between the parts. Then tap the yellow button."


@dataclass(frozen=True)
class Face:
    text: str  # empty where the piece is only heard or pictured
    picture: str
    note: str
    label: str  # for screen readers
    clip: str
    backwards: bool
    out: bool = False  # tried already, or taken away by a hint
    shakes: bool = False

    @property
    def size(self) -> int:
        return len(self.text.replace("**", ""))

    @property
    def width(self) -> int:
        """In letters of the usual width: two of m or w are as wide as three."""
        return self.size + (self.text.count("m") + self.text.count("w") + 1) // 2


@dataclass(frozen=True)
class Tile:
    """Letters that travel together. Distances are in letters, from their backwards places."""

    letters: tuple[tuple[str, int], ...]
    marked: bool
    travel: int


class QuestionView:
    def __init__(self, question: Question, state: State, voice: Voice) -> None:
        self._question, self._state, self._voice = question, state, voice
        self.kind, self.ask, self.clue = question.kind, question.ask, question.clue
        self._form = form_named(question.form)
        if self.kind == "write" and state.tries and not self._form.sums:
            self.ask = "Now write it right."
        elif question.covered and state.revealed:
            self.ask = "Now write the word."
        self.by_ear = question.by_ear
        self.joins, self.sum = self._form.joins, question.sum
        self.hint = question.hints[state.hints - 1].text if state.hints else ""
        self.has_hint = state.hints < len(question.hints)

    @property
    def how(self) -> str:
        """How to answer, for a pupil who cannot read the buttons."""
        if self.kind == "self" and self._state.revealed:
            return _HOW["pick"]
        if self.wants_sum and self.kind == "write":
            return _HOW_TO_SUM
        return "" if self.studying and self.kind == "write" else _HOW[self.kind]

    @property
    def wants_sum(self) -> bool:
        """The word is given, and its parts are the answer."""
        return self._form.sums and not self.sum

    def sum_clip(self, parts: Sequence[Part]) -> str:
        if not any(part.note for part in parts):
            return self._voice.text(" plus ".join(part.letters for part in parts))
        said = (f"{part.letters} means {part.note}." for part in parts if part.note)
        return self._voice.text(" ".join(said))

    @property
    def columns(self) -> list[list[tuple[int, Face]]]:
        """Of a matrix. Each tile has its place among the options."""
        tiles = enumerate(self.options)
        return [list(islice(tiles, size)) for size in self._question.columns]

    @property
    def studying(self) -> bool:
        return self._state.is_studying

    @property
    def dictation(self) -> list[str]:
        """The clips of the word, its sentence and the word again. A covered word is said alone."""
        question = self._question
        if not question.dictated and not (question.covered and not self.studying):
            return []
        sentence = question.sentence * question.dictated
        return self._voice.dictation(question.word, question.ending.phones, sentence)

    @property
    def gapped_sentence(self) -> str:
        """For a test with no sound."""
        if self.by_ear or not self._form.is_test:
            return ""
        return self._question.gapped_sentence or "Your teacher will say the word."

    @property
    def lined_up(self) -> list[Column]:
        """After a miss, the right spelling over what was written, if that is fit to show."""
        if not (self._form.mends and self._state.tries):
            return []
        written = self._question.as_written(self._state.tries[-1].given)
        columns = lined_up(self._question.solution, written)
        if may_echo(written):
            return columns
        return [
            one if one.agrees else one._replace(written="?" * len(one.written)) for one in columns
        ]

    @property
    def boxes(self) -> int:
        return len(self._question.right) if self._form.boxes else 0

    def sayable(self, reason: str) -> str:
        """The reason without any typed guess that is no word, which could sound like anything."""
        question = self._question
        if self.wants_sum:  # its reasons quote only words and parts that we know
            return reason
        ours = " ".join([question.why, *(hint.text for hint in question.hints)])
        for one in self._state.tries:
            if isinstance(one.given, str) and not is_word(one.given):
                typed = normalise(one.given)
                guess = re.compile(
                    rf"(?i){_WORD_BEGINS}(\*\*|“)?{re.escape(typed)}(?(1)(\*\*|”)){_WORD_ENDS}"
                )
                if len(typed) > 1 and not guess.search(ours):  # a letter or an affix is safe
                    reason = guess.sub("that", reason)
        return reason

    def spoken(self, text: str) -> str:
        """The clip of a sentence about this question."""
        if self._form.teaches_print and "**" not in text and "/" not in text:
            return self._voice.text(text)  # "Write the word" is not about the word write
        return self._voice.about(text, self._question.ending.word, self._question.ending.phones)

    @property
    def shown(self) -> list[Face]:
        pieces = self._question.shown
        if self.kind == "self" and not self._state.revealed:
            pieces = pieces[:1]
        if self._question.covered and not self.studying:
            pieces = ()
        return [
            self._face(piece, "The backwards word" if piece.backwards else "The word")
            for piece in pieces
        ]

    @property
    def options(self) -> list[Face]:
        tried = [one.given for one in self._state.tries] if self.kind == "pick" else []
        struck = [hint.strike for hint in self._question.hints[: self._state.hints]]
        return [
            self._face(
                piece,
                f"Number {place + 1}",
                out=[place] in tried or place in struck,
                shakes=[place] in tried[-1:],
            )
            for place, piece in enumerate(self._question.options)
        ]

    @property
    def bins(self) -> list[Face]:
        return [self._face(piece, "") for piece in self._question.bins]

    @property
    def many_cuts(self) -> bool:
        return len(self._question.right) > 1

    @property
    def ending(self) -> Ending | None:
        return self._question.ending if self._state.phase == "closed" else None

    @property
    def why(self) -> str:
        return self._question.why if self.ending else ""

    @property
    def blends(self) -> bool:
        """Whether the word that it ends on can be heard sound by sound."""
        return self._question.drill in DRILLS and DRILLS[self._question.drill].blends

    @property
    def partner(self) -> Face | None:
        """The right option, where it is a word other than the one that the question ends on."""
        question = self._question
        shows = question.drill in DRILLS and DRILLS[question.drill].shows_partner
        if not (self.ending and self.kind == "pick" and shows):
            return None
        right = question.options[question.right[0]]
        if right.text == question.word:
            return None
        piece = right if right.phones else question.shown[-1]
        return self._face(Piece(piece.text, piece.phones, piece.picture), "")

    @property
    def tiles(self) -> list[Tile]:
        parts = self.ending.parts if self.ending else ()
        total, start, tiles = sum(len(part.letters) for part in parts), 0, []
        for part in parts:
            size = len(part.letters)
            letters = tuple((letter, size - 1 - 2 * at) for at, letter in enumerate(part.letters))
            tiles.append(Tile(letters, part.marked, total - size - 2 * start))
            start += size
        return tiles

    def _face(self, piece: Piece, unseen: str, out: bool = False, shakes: bool = False) -> Face:
        label = piece.text.replace("**", "") if piece.printed or piece.picture else unseen
        note = piece.note if piece.printed else ""
        text = piece.text if piece.printed else ""
        return Face(
            text, piece.picture, note, label, self._clip(piece), piece.backwards, out, shakes
        )

    def _clip(self, piece: Piece) -> str:
        if piece.said is not None:
            return self.spoken(piece.said)
        if self._form.sound_tiles and len(piece.phones) == 1:
            return self._voice.sound(bare(piece.phones)[0])
        options = self._question.options
        if self.kind == "pick" and piece.backwards and piece.phones and piece in options:
            among = (one.phones for one in options)
            return self._voice.choice(self._question.word, piece.phones, among)
        if piece.phones:
            return self._voice.phones(piece.phones, piece.text.replace("**", ""))
        speaks_itself = self.kind in ("pick", "self") and not piece.backwards
        return self._voice.text(piece.text) if speaks_itself else ""


def learnt(asked: Sequence[Asked]) -> list[Asked]:
    """The words to close on: those that took another go or a hint come first."""
    words = {one.learnt: one for one in asked if one.learnt and one.answered}
    return sorted(words.values(), key=lambda one: bool(one.correct) and not one.hinted)[
        :MOST_LEARNT
    ]
