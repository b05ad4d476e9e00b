"""The record's keys in a teacher's words."""

from collections.abc import Iterable

from trainer.drills.catalogue import DRILLS, FORMS
from trainer.drills.skills import SKILLS
from trainer.store.record.attempts import Attempt
from trainer.words import sounds

GAMES = {"backwords": "BACKWORDS", "whew": "WHEW!"}
ACTIVITIES = {key: drill.title for key, drill in DRILLS.items()} | GAMES
# Their answers, such as "same", mean little without the rest of the question.
TERSE_FORMS = ("same_or_different", "real_or_false", "sort", "odd_one_out")


def is_sound(focus: str) -> bool:
    return focus.isupper()


def focus_name(focus: str) -> str:
    """/f/ for a sound; an affix as it is. The two sounds spelt th are told apart."""
    if not is_sound(focus):
        return focus
    label = sounds.label(focus)
    return f"{label} in {sounds.example(focus)}" if focus in ("DH", "UH") else label


def skill_title(skill: str) -> str:
    return SKILLS[skill].title if skill in SKILLS else skill


def asked_in(activity: str, form: str) -> str:
    if activity in GAMES:
        return GAMES[activity]
    return FORMS[form].title if form in FORMS else ACTIVITIES.get(activity, activity)


def as_asked(attempt: Attempt) -> str:
    """On one line; or only the kind of question, where the question itself was not kept."""
    if not attempt.question:
        return asked_in(attempt.activity, attempt.form)
    return f"{attempt.question} [{attempt.options}]" if attempt.options else attempt.question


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
