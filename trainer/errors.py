"""The one kind of error that users are shown."""

from collections.abc import Iterable


class Refusal(Exception):
    """Something could not be done. The message is a plain sentence that names the cause."""


def not_one_of(what: str, given: object, right: Iterable[object]) -> Refusal:
    """The error for a mistyped key or value, which lists the right ones."""
    return Refusal(f"There is no {what} {given!r}. Choose from {', '.join(map(repr, right))}.")
