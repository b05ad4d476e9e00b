"""`trainer deck`: import, list and export decks of words."""

from collections.abc import Sequence
from pathlib import Path

import click

from trainer.cli.encoding import encoding_option
from trainer.cli.output import output_option, write
from trainer.cli.whose import find, teacher_option
from trainer.curriculum import own_words
from trainer.curriculum.deck_kinds import is_forwards
from trainer.curriculum.decks import BUILT_IN, Card, Entry, built_in
from trainer.errors import Refusal
from trainer.files.limits import read_file
from trainer.files.wordlist import read_word_list
from trainer.store import open_store
from trainer.store.teaching import decks
from trainer.words import heteronyms

_MOST_CHECKED = 1000  # each takes milliseconds; the Words tab checks the rest as it shows them


@click.group()
def command() -> None:
    """Import, list and export decks of words."""


@command.command("import")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--name", required=True, metavar="NAME", help="The deck to make, or to add to.")
@encoding_option
@teacher_option
def import_(file: Path, name: str, encoding: str | None, teacher: str | None) -> None:
    """Make a deck from the words in FILE, with their clues if it has any."""
    read = read_word_list(read_file(file), file.name, encoding)
    entries = [Entry(word, clue) for word, clue in read.words]
    store = open_store()
    with store.write():
        owner, before = find(store, name, teacher, decks.named)
        deck = decks.save(store, owner.id, name, entries)
    lines = [f"skipped  {text} ({reason})" for _, text, reason in read.skipped]
    held = {entry.word: entry for entry in decks.listed(store, deck.id)}
    for entry in entries[:_MOST_CHECKED]:
        lines += [f"{entry.word}: {limit}" for limit in own_words.work_out(held[entry.word]).limits]
    lines += [
        f"{entry.word}: It has two readings. Pick one by ear on the Words tab."
        for entry in entries[:_MOST_CHECKED]
        if heteronyms.senses(entry.word) and not held[entry.word].phones
    ]
    if len(entries) > _MOST_CHECKED:
        lines.append(f"The Words tab says where the words after the first {_MOST_CHECKED} can go.")
    added = deck.size - (before.size if before else 0)
    counts = f"{added} added, {len(entries) - added} kept, {len(read.skipped)} skipped."
    click.echo("\n".join([*lines, f"{deck.name}: {counts}"]))


@command.command("words")
@click.argument("name")
@output_option
@teacher_option
def words_(name: str, output: Path | None, teacher: str | None) -> None:
    """Print the deck, one word a line."""
    lines = (f"{entry.word}\n" for card in _cards(name, teacher) for entry in card)
    write("".join(lines).encode(), output)


@command.command("export")
@click.argument("name")
@output_option
@teacher_option
def export(name: str, output: Path | None, teacher: str | None) -> None:
    """Write the deck as CSV: card, word, clue, and the respelling of the word backwards."""
    forwards = is_forwards(name.casefold())
    cards = _cards(name, teacher)
    write(own_words.as_csv(cards, forwards=forwards, bom=output is not None), output)


def _cards(name: str, teacher: str | None) -> Sequence[Card]:
    if name.casefold() in BUILT_IN:
        return built_in(name.casefold())
    store = open_store()
    owner, deck = find(store, name, teacher, decks.named)
    if deck is None:
        there = ", ".join([*(one.name for one in decks.of_teacher(store, owner.id)), *BUILT_IN])
        raise Refusal(f'There is no deck called "{name}". The decks are: {there}.')
    return [(entry,) for entry in decks.listed(store, deck.id)]
