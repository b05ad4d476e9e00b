"""The judgements that drills and games share, so that a pupil has one kind of record."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from trainer.drills import bank, wording
from trainer.drills.backwards_judges import name_the_word, say_backwards
from trainer.drills.backwards_options import Reading, reading_options, word_options
from trainer.drills.bank import Accent, Edge, Unit
from trainer.drills.meant import DidYouMean, meant_for_edge, meant_word, with_spelling
from trainer.drills.options import match_options, matches
from trainer.drills.skills import ERRORS
from trainer.drills.typed import UnknownWord, one_word
from trainer.drills.verdict import Verdict
from trainer.drills.word_rules import ANY_WORD, WordRules
from trainer.words import word_edges

__all__ = [
    "DidYouMean",
    "Reading",
    "UnknownWord",
    "as_tapped",
    "match_options",
    "match_sound",
    "matches",
    "meant_word",
    "name_the_word",
    "reading_options",
    "say_backwards",
    "told",
    "word_options",
]


def match_sound(
    word: str,
    edge: Edge,
    typed: str,
    accent: Accent = "any",
    unit: Unit = "sound",
    rules: WordRules = ANY_WORD,
    chosen: str = "",
) -> Verdict:
    """Does the typed word share this edge with `word`? The word itself is no answer.

    `chosen` is the pupil's reply, if this answer has raised `DidYouMean`.
    """
    answer = one_word(typed)
    compare = partial(bank.same_sound, word, edge=edge, accent=accent, unit=unit)
    meant = meant_for_edge(answer, word, edge, compare, rules, chosen, accent)
    match = compare(meant)
    if match.kind == "unknown":
        raise UnknownWord(answer)
    return Verdict(
        bool(match),
        with_spelling(match.reason, answer, meant),
        word,
        answer,
        sound_skill(edge, unit),
        "match_sound",
        bank.level_of(word),
        focus=match.sound,
        error="" if match else known_error(match.kind),
        heard="" if match else match.heard,
        spelling=meant if meant != answer else "",
    )


def as_tapped(verdict: Verdict, options: Sequence[str]) -> Verdict:
    """One tap shows no kind of error, since the wrong options are made to tempt one."""
    error = "other" if verdict.error else ""
    return replace(verdict, choices=len(options), options=wording.options(options), error=error)


def told(
    form: str,
    word: str,
    correct: bool | None,
    answer: str = "",
    edge: Edge | None = None,
    *,
    saying: bool = False,
) -> Verdict:
    """The verdict on something that a person judged, or on a pass (`correct` is None).

    The task was to match a sound at `edge`; or, `saying`, to say the word backwards; or to name it.
    """
    if edge:
        skill = sound_skill(edge, "rhyme" if form == "rhyme" else "sound")
        focus = min(word_edges.edge_sounds(word, edge), default="") if skill != "rhyme" else ""
    else:
        skill, focus = "say_backwards" if saying else "name_backwards", ""
    opening = {True: "Yes!", False: "Not this time.", None: "Passed."}[correct]
    return Verdict(
        correct,
        f"{opening} The word was **{word}**.",
        word,
        answer,
        skill,
        form,
        bank.level_of(word),
        focus=focus,
        error="other" if correct is False else "",
    )


def sound_skill(edge: Edge, unit: Unit = "sound") -> str:
    return "rhyme" if unit == "rhyme" else f"{edge}_sound"


def known_error(kind: str) -> str:
    return kind if kind in ERRORS else "other"
