"""A question and its options in plain text, as the record keeps them for the teacher."""

import re
from collections.abc import Iterable

from trainer.drills.bank import Edge, Unit
from trainer.drills.question import Piece, Question
from trainer.words import phonics

BETWEEN_OPTIONS = " | "


def options(texts: Iterable[str]) -> str:
    return BETWEEN_OPTIONS.join(texts)


def offered(options: str) -> list[str]:
    return options.split(BETWEEN_OPTIONS) if options else []


def quoted_in(question: str) -> list[str]:
    """The words or word parts that a recorded question showed."""
    return re.findall("“([^”]+)”", question)


def sound_name(sound: str) -> str:
    """/f/. Two sounds that are spelt alike, such as th, are told apart by an example."""
    label = phonics.label(sound)
    return f"{label} in {phonics.example(sound)}" if sound in ("DH", "UH") else label


def of_question(question: Question, joins: bool) -> str:
    # A self-check's second piece is the model answer.
    shown = question.shown[:1] if question.kind == "self" else question.shown
    between = " + " if joins else ", "
    subject = between.join(map(_quoted, shown or question.bins))
    subject = subject or " + ".join(f"“{part.letters}”" for part in question.sum)
    return _sentence(question.ask, subject, question.clue, question.by_ear)


def of_sound_card(word: str, edge: Edge, unit: Unit) -> str:
    if unit == "rhyme":
        return f"Find a word that rhymes with “{word}”."
    sounds = "sounds" if unit == "onset" else "sound"
    return f"Find a word that {edge}s with the same {sounds} as “{word}”."


def of_backwards_card(spelling: str, respelling: str, clue: str, *, by_ear: bool) -> str:
    subject = f"“{spelling}” ({respelling})"
    return _sentence("This word is backwards. What is it?", subject, clue, by_ear)


def of_exam_card(word: str) -> str:
    return f"Say “{word}” backwards."


def _quoted(piece: Piece) -> str:
    return f"“{piece.text}” ({piece.note})" if piece.note else f"“{piece.text}”"


def _sentence(ask: str, subject: str, clue: str, by_ear: bool) -> str:
    parts = (ask, subject, f"Clue: {clue}" if clue else "", "(by ear)" if by_ear else "")
    return " ".join(filter(None, parts)).replace("**", "")
