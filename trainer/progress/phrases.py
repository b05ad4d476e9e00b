"""The record's keys in a teacher's words."""

from collections.abc import Iterable

from trainer.drills import wording
from trainer.drills.catalogue import DRILLS, FORMS
from trainer.drills.skills import ALOUD, MADE_UP, OWN, PASSAGE, RATED, READ_PASSAGE, REAL
from trainer.games.registry import games
from trainer.store.record.attempts import Attempt
from trainer.words.taught_spellings import is_spelling, letters_and_sound, shown

OWN_QUESTIONS = "Own questions"
ACTIVITIES = {key: one.title for key, one in (DRILLS | games()).items()} | {OWN: OWN_QUESTIONS}
ACTIVITIES[ALOUD] = "Reading aloud"
_HEARD = {REAL: "Read a real word", MADE_UP: "Read a made-up word", PASSAGE: "A minute’s reading"}
TERSE_FORMS = tuple(key for key, form in FORMS.items() if form.terse)


def is_sound(focus: str) -> bool:
    return focus.isupper()


def focus_name(focus: str) -> str:
    """/f/, ai for /ay/, or an affix as it is. The two sounds spelt th are told apart."""
    if is_spelling(focus):
        letters, sound = letters_and_sound(focus)
        return f"{shown(letters)} for {sound}"
    return wording.sound_name(focus) if is_sound(focus) else focus


def activity_title(activity: str) -> str:
    """One that is no longer in the registry goes by its key, as does such a skill."""
    return ACTIVITIES.get(activity, activity)


def skill_title(skill: str) -> str:
    if skill == OWN:
        return OWN_QUESTIONS
    if skill == READ_PASSAGE:
        return _HEARD[PASSAGE]
    return RATED[skill].title if skill in RATED else skill


def asked_in(activity: str, form: str) -> str:
    if activity == ALOUD and form in _HEARD:
        return _HEARD[form]
    return FORMS[form].title if activity in DRILLS and form in FORMS else activity_title(activity)


def word_apart(attempt: Attempt) -> str:
    """Its word, where the question does not show it, as one that was given backwards does not."""
    has_word = attempt.form not in FORMS or FORMS[attempt.form].has_word
    shown = not attempt.question or attempt.word in attempt.question
    return attempt.word if has_word and not shown and attempt.activity != OWN else ""


def as_asked(attempt: Attempt) -> str:
    """On one line; or only the kind of question, where the question itself was not kept."""
    if not attempt.question:
        return asked_in(attempt.activity, attempt.form)
    return f"{attempt.question} [{attempt.options}]" if attempt.options else attempt.question


def unwritten(attempt: Attempt) -> str:
    """What stands for a wrong answer that was only spoken."""
    if attempt.activity != ALOUD:
        return "said aloud"
    return "misread (made up)" if attempt.form == MADE_UP else "misread"


def listed(items: Iterable[str]) -> str:
    *first, last = list(items) or [""]
    return f"{', '.join(first)} and {last}" if first else last


def duration(minutes: float) -> str:
    whole = round(minutes)
    if whole < 1:
        return "under a minute"
    if whole < 120:
        return "1 minute" if whole == 1 else f"{whole} minutes"
    return f"{whole // 60:,} hours" + (f" {whole % 60} min" if whole % 60 else "")
