"""Spellings that the trainer must ask about, found afresh as its corrector changes."""

from functools import cache

from trainer.words import familiar, spelling


@cache
def unsure(letter="f"):
    """A typed text, and its choices: two or more, all of which begin with the letter's sound."""
    for word in familiar.known(2):
        for at in range(2, len(word)):
            typed = word[:at] + word[at + 1 :]
            choices = spelling.understand(typed).choices if word[0] == letter else ()
            if len(choices) > 1 and all(one[0] == letter and one != typed for one in choices):
                return typed, choices
    raise AssertionError(f"No misspelt word in {letter} is in doubt.")
