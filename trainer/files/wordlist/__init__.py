"""Read a teacher's list of words, with their clues if it has any."""

import re
from dataclasses import dataclass
from itertools import chain, islice

from trainer.errors import Refusal
from trainer.files.sheet import Sheet, tidy
from trainer.files.tables import read_sheets
from trainer.files.wordlist.cells import clean_word, is_title, plain_text
from trainer.files.wordlist.layouts import Found, find_header, found_in

MAX_WORDS = 20_000
MAX_WORD = 45
MAX_CLUE = 300

_ASIDE = re.compile(r" ?[(\[]([^()\[\]]*)[)\]]$")


@dataclass(frozen=True)
class WordList:
    words: tuple[tuple[str, str], ...]  # (word, clue), in the list's order
    skipped: tuple[tuple[int, str, str], ...]  # (row, text, reason)


def read_word_list(
    source: bytes | str, file_name: str = "", encoding: str | None = None
) -> WordList:
    sheets = read_sheets(source, encoding)
    sheet = max(sheets, key=_promise)
    is_table = not sheet.text or file_name.lower().endswith((".csv", ".tsv"))
    clues: dict[str, str] = {}
    skipped = [(0, one.name, "another sheet, not read") for one in sheets if one is not sheet]
    found = found_in(sheet, is_table)
    top = list(islice(found, 20))
    if len(top) > 3 and _is_title_over(top[0], top[1:]):
        skipped.append((top[0][0], top.pop(0)[1][:60], "a heading"))
    for row, text, clue in chain(top, found):
        if aside := _ASIDE.search(text[:1000]):
            text, clue = text[: aside.start()], clue or aside[1]
        word = clean_word(text)
        reason = "listed already" if word in clues else _not_a_word(text, word)
        if reason and (word or text.strip()):
            skipped.append((row, (word or text)[:60], reason))
        if (not reason or word in clues) and not clues.get(word):
            clues[word] = tidy(plain_text(clue[:5000]))[:MAX_CLUE]
        if len(clues) > MAX_WORDS or len(skipped) > 5 * MAX_WORDS:
            raise Refusal(f"This list has too many words: the limit is {MAX_WORDS:,}.")
    if not clues:
        raise Refusal("No words were found. Put one word on each line, or commas between them.")
    return WordList(tuple(clues.items()), tuple(skipped))


def _is_title_over(first: Found, rest: list[Found]) -> bool:
    """A phrase with a capital, over single words without one: "Long vowels"."""
    plain = all(" " not in clean_word(text) and text.islower() for _, text, _ in rest)
    return plain and " " in clean_word(first[1]) and first[1][0].isupper() and not first[2]


def _not_a_word(text: str, word: str) -> str:
    if not any(map(str.isalpha, word)):
        return "no letters in it"
    if is_title(text):
        return "a heading"
    if len(word) > MAX_WORD or len(word.split()) > 4:
        return "too long to be a word"
    return "an address, not a word" if "@" in word or "://" in word else ""


def _promise(sheet: Sheet) -> tuple[bool, int]:
    single = sum(any(cell.isalpha() for cell in row.cells[:5]) for row in sheet.rows[:3])
    return find_header(sheet.rows, True) is not None, single
