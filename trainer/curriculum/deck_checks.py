"""What makes a deck unfit to play. No message repeats a rude word."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal

from trainer import words
from trainer.curriculum.clues import giveaway
from trainer.curriculum.deck_kinds import name_words, rules_for
from trainer.curriculum.deck_rows import Row, read_rows
from trainer.curriculum.faults import Fault
from trainer.errors import Refusal
from trainer.games.game import DeckRules
from trainer.words import familiar, fitness, phonics, word_edges

Edge = Literal["begin", "end"]

MIN_ANSWERS = 40
ANSWER_LEVEL = 3  # answers count if a ten-year-old knows them
MAX_WORD_LETTERS = 30
MAX_CLUE_LETTERS = 80


def check_deck(path: Path | str, encoding: str | None = None) -> list[Fault]:
    """Every fault of a deck file, in line order. The file's name tells the kind of deck."""
    path = Path(path)
    easy = "easy" in name_words(path.stem)
    rows, faults = read_rows(path, encoding)
    try:
        kind = rules_for(path.stem)
    except Refusal as refusal:
        kind = DeckRules()
        faults.append(Fault(path, 1, str(refusal)))
    found = list(_repeats(rows))
    if kind.words_a_card:
        found += _card_faults(rows, kind.words_a_card, all_read=not faults)
    for row in rows:
        found += [(row.line, message) for message in _row_faults(row, kind, easy=easy)]
    return sorted(faults + [Fault(path, line, message) for line, message in found])


def _repeats(rows: list[Row]) -> Iterator[tuple[int, str]]:
    first_lines: dict[str, int] = {}
    for row in rows:
        first = first_lines.setdefault(row.word, row.line)
        if row.word and first != row.line:
            yield row.line, f"This word is already on line {first}."


def _card_faults(rows: list[Row], size: int, *, all_read: bool) -> Iterator[tuple[int, str]]:
    counts = Counter(row.card for row in rows)
    begun: dict[str, int] = {}
    previous = ""
    for row in rows:
        if not row.card:
            yield row.line, "This line does not say which card it belongs to."
            continue
        if row.card not in begun:
            begun[row.card] = row.line
            count = counts[row.card]
            if count > size or (count < size and all_read):  # an unread line may be the missing one
                noun = "word" if count == 1 else "words"
                yield row.line, f"This card has {count} {noun}, and needs {size}."
        elif row.card != previous:
            yield row.line, f"This card began on line {begun[row.card]}. Keep its lines together."
        previous = row.card


def _row_faults(row: Row, kind: DeckRules, *, easy: bool) -> Iterator[str]:
    if unusable := _word_fault(row.word):
        yield unusable
    else:
        if easy and (familiar.level(row.word) or familiar.TOP_LEVEL) > familiar.EASY_LEVEL:
            yield f"“{row.word}” is not on our list of words that eight-year-olds know."
        if kind.is_reversed and not words.is_reversible(row.word):
            yield f"“{row.word}” is not fit for children when it is read backwards."
        if not kind.allows_palindromes and row.word == row.word[::-1]:
            yield f"“{row.word}” is the same backwards, so it would be no test."
        if kind.edge:
            yield from _edge_faults(row.word, kind.edge)
    if row.clue:
        yield from _clue_faults(row)
    elif kind.needs_clues:
        yield "This word has no clue."


def _word_fault(word: str) -> str | None:
    if not word:
        return "This line has no word."
    if len(word) > MAX_WORD_LETTERS:
        return f"This word is longer than {MAX_WORD_LETTERS} letters."
    if fitness.is_rude(word):
        return "This word is not fit for children."
    if not word.isalpha():
        return "A word must be letters alone, with no spaces, digits or marks."
    if not words.is_word(word):
        return f"“{word}” is not in the dictionary, or is a name or an abbreviation."
    return None


def _clue_faults(row: Row) -> Iterator[str]:
    if len(row.clue) > MAX_CLUE_LETTERS:
        yield f"This clue is longer than {MAX_CLUE_LETTERS} characters."
    elif fitness.is_rude(row.clue):
        yield "This clue is not fit for children."
    elif token := giveaway(row.clue, row.word):
        yield f"“{token}” in the clue gives the word away."


def _edge_faults(word: str, edge: Edge) -> Iterator[str]:
    heard = word_edges.edge_sounds(word, edge)
    place = "first" if edge == "begin" else "last"
    if not heard:
        yield f"The {place} sound of “{word}” is not known."
    elif len(heard) > 1:
        choices = " or ".join(sorted(map(phonics.label, heard)))
        yield f"The {place} sound of “{word}” can be {choices}. Choose a word with one clear sound."
    else:
        (sound,) = heard
        answers = len(_answers(edge).get(sound, set()) - {word})
        if answers < MIN_ANSWERS:
            yield (
                f"Children know too few words with the {place} sound of “{word}”, "
                f"{phonics.label(sound)}: {answers}, and a round needs {MIN_ANSWERS}."
            )


@cache
def _answers(edge: Edge) -> dict[str, set[str]]:
    by_sound: dict[str, set[str]] = {}
    for word in familiar.known(ANSWER_LEVEL):
        for sound in word_edges.edge_sounds(word, edge):
            by_sound.setdefault(sound, set()).add(word)
    return by_sound
