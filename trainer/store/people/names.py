"""Checking the names that teachers type."""

import unicodedata

from trainer.errors import Refusal

LONGEST_NAME = 200


def tidy_name(text: str, what: str) -> str:
    """The name with its spacing and accents in one form; `what` is "A class", say."""
    spaced = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    name = unicodedata.normalize("NFC", " ".join(spaced.split()))
    if not name:
        raise Refusal(f"{what} needs a name.")
    if len(name) > LONGEST_NAME:
        raise Refusal(f"{what} can have a name of at most {LONGEST_NAME} characters.")
    return name
