"""A word taken fully apart: un + help + ful + ness."""

from collections.abc import Sequence

from trainer.words.root_list import members, read_sum
from trainer.words.word_sums import Part


def take_apart(word: str, own: Sequence[str] = ()) -> tuple[Part, ...]:
    """The parts of a normalised word. `own` is the teacher's own split of it, if there is one."""
    if not own and word in members():
        return members()[word].parts
    return read_sum(word, own or [word])
