"""Where a run of letters or sounds first parts from the right one, and how."""

from collections.abc import Sequence
from typing import Literal, NamedTuple


class Slip(NamedTuple):
    """The first four kinds are the only thing wrong. After "astray" there is more."""

    kind: Literal["swapped", "missing", "extra", "changed", "astray"]
    at: int  # how many are right before it
    given: str  # what stands there; empty past the end
    wanted: str


def first_slip(given: Sequence[str], wanted: Sequence[str]) -> Slip:
    at = shared_start(given, wanted)
    ours, theirs = list(given[at:]), list(wanted[at:])
    place = (at, "".join(ours[:1]), "".join(theirs[:1]))
    if len(ours) > 1 and [ours[1], ours[0], *ours[2:]] == theirs:
        return Slip("swapped", *place)
    if theirs and ours == theirs[1:]:
        return Slip("missing", *place)
    if ours and ours[1:] == theirs:
        return Slip("extra", *place)
    return Slip("changed" if ours and ours[1:] == theirs[1:] else "astray", *place)


def shared_start(first: Sequence[str], second: Sequence[str]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((at for at, (one, other) in pairs if one != other), min(len(first), len(second)))
