"""Which word a typed answer is. Where that is not certain, the pupil is asked."""

import re
from collections.abc import Callable

from trainer.drills.bank import Edge
from trainer.drills.typed import UnknownWord, polite
from trainer.drills.word_rules import ANY_WORD, WordRules
from trainer.errors import Refusal
from trainer.words import familiar, fitness, lexicon, spelling
from trainer.words.proper import proper_name


class DidYouMean(UnknownWord):
    """The answer may be one of `choices`. Judge it again with the one that the pupil chooses."""

    def __init__(self, word: str, choices: tuple[str, ...]) -> None:
        *others, last = map(as_written, choices)
        listed = f"{', '.join(others)} or {last}" if others else last
        super().__init__(word, f"Did you mean {listed}?")
        self.choices = choices


def meant_word(
    answer: str, asked: str, rules: WordRules = ANY_WORD, chosen: str = "", accent: str = "any"
) -> str:
    """The word to judge. `asked` is no answer, and has no say in which word is understood."""
    meant = answer if answer == asked else _understood(answer, rules, chosen, accent)
    if meant == asked:
        raise Refusal(f"“{as_written(asked)}” is the word we started with. Think of another one.")
    if not lexicon.pronunciations(meant):
        raise UnknownWord(answer)
    return polite(meant)


def meant_for_edge(
    answer: str,
    asked: str,
    edge: Edge,
    fits: Callable[[str], object],
    rules: WordRules,
    chosen: str,
    accent: str,
) -> str:
    """As `meant_word`, but we ask before our own correction is marked wrong for its last sound.

    Children leave endings off: "frend" may be friends.
    """
    meant = meant_word(answer, asked, rules, chosen, accent)
    if edge == "end" and meant not in (answer, chosen) and not fits(meant):
        doubt = spelling.understand(answer, rules.names, rules.accepts, accent, settle=False)
        raise DidYouMean(answer, doubt.choices)
    return meant


def _understood(answer: str, rules: WordRules, chosen: str, accent: str) -> str:
    if fitness.is_word(answer) and not rules.accepts(answer):
        raise Refusal("That is a real word, but we don't play with it here. Try another one.")
    if not rules.names and _is_only_a_name(answer) and spelling.understand(answer).word == answer:
        raise Refusal("That is a name, and names don't count here. Try another word.")
    understood = spelling.understand(answer, rules.names, rules.accepts, accent, settle=not chosen)
    if understood.choices and chosen not in understood.choices:
        raise DidYouMean(answer, understood.choices)
    return understood.word or (chosen if understood.choices else "")


def _is_only_a_name(word: str) -> bool:
    return bool(proper_name(word)) and not fitness.is_word(word)


def as_written(word: str) -> str:
    """With its capital if a child knows it only as a name: August, but not arctic."""
    is_everyday = familiar.level(word) and fitness.is_word(word)
    return word if is_everyday else proper_name(word) or word


def with_spelling(reason: str, answer: str, meant: str) -> str:
    """A reason about `meant`, which also shows how that word is written."""
    written = as_written(meant)
    if written != meant:
        starred = r"(?:\*\*)?".join(map(re.escape, meant))
        reason = re.sub(rf"(?<![a-z/]){starred}(?![a-z/])", _with_capital, reason)
    if answer != meant:
        return f"{reason} It is spelt **{written}**."
    return reason if written == meant else f"{reason} **{written}** has a capital letter."


def _with_capital(found: re.Match[str]) -> str:
    return found[0][0].upper() + found[0][1:]
