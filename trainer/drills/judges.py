"""The judgements that drills and games share, so that a pupil has one kind of record."""

from trainer import words
from trainer.drills import bank
from trainer.drills.backwards_judges import name_the_word, say_backwards
from trainer.drills.bank import Accent, Edge, Unit
from trainer.drills.options import Reading, match_options, matches, reading_options, word_options
from trainer.drills.skills import ERRORS
from trainer.drills.typed import UnknownWord, one_word, polite
from trainer.drills.verdict import Verdict
from trainer.errors import Refusal
from trainer.words import lexicon, sounds, spelling

__all__ = [
    "Reading",
    "UnknownWord",
    "match_options",
    "match_sound",
    "matches",
    "name_the_word",
    "reading_options",
    "say_backwards",
    "told",
    "word_options",
]


def match_sound(
    word: str, edge: Edge, typed: str, accent: Accent = "any", unit: Unit = "sound"
) -> Verdict:
    """Does the typed word share this edge with `word`? The word itself is no answer."""
    answer = one_word(typed)
    meant = meant_word(answer, word)
    match = bank.same_sound(word, meant, edge, accent, unit)
    if match.kind == "unknown":
        raise UnknownWord(answer)
    return Verdict(
        bool(match),
        match.reason + (f" It is spelt **{meant}**." if meant != answer else ""),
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


def meant_word(answer: str, asked: str) -> str:
    """The real word that an answer is, or can only be a misspelling of."""
    meant = answer if answer == asked or words.is_word(answer) else spelling.intended(answer)
    if meant == asked:
        raise Refusal(f"“{asked}” is the word we started with. Think of another one.")
    if meant is None or not lexicon.pronunciations(meant):
        raise UnknownWord(answer)
    return polite(meant)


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
        focus = min(sounds.edge_sounds(word, edge), default="") if skill != "rhyme" else ""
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
