"""A question as ages 11 to 14 get it, at any level: no nursery pictures, and no infant words."""

from dataclasses import replace

from trainer.drills.question import Piece, Question
from trainer.words import infant


def without_pictures(question: Question) -> Question:
    """A picture stays only where it is all that there is to tap."""

    def bare(pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
        return tuple(replace(one, picture="") if one.printed else one for one in pieces)

    return replace(
        question,
        shown=tuple(replace(one, picture="") for one in question.shown),
        options=bare(question.options),
        bins=bare(question.bins),
        ending=replace(question.ending, picture=""),
    )


def says_an_infant_word(question: Question) -> bool:
    """Anywhere that it is read or heard: its options, its hints and its reasons too."""
    pieces = (*question.shown, *question.options, *question.bins)
    texts = (
        *(question.ask, question.why, question.clue, question.ending.meaning),
        *(hint.text for hint in question.hints),
        *(piece.reason for piece in pieces),
        *(piece.text for piece in pieces if not piece.backwards),
    )
    return bool(infant.infant_words_in(" ".join(texts)))
