"""Reads what the teacher typed for a goal, a note or a score, and suggests a goal."""

import unicodedata
from datetime import date, timedelta
from math import ceil

from trainer.errors import Refusal
from trainer.progress.meeting import measures
from trainer.progress.meeting.course import IN_THE_LATEST, middle
from trainer.progress.meeting.measures import PER_CENT, Measure
from trainer.store.teaching.assignments import CHECK_GOAL
from trainer.store.teaching.interventions import Goal

LONGEST = {"note": 1000, "help": 160, "test": 60, "score": 20}
EARLIEST, LATEST = date(2000, 1, 1), date(2099, 12, 31)
A_TERM = timedelta(weeks=10)
_PER_CENT_GAIN, _OTHER_GAIN = 20, 1.25


def day(text: str, what: str) -> date:
    try:
        found = date.fromisoformat(text)
    except ValueError:
        raise Refusal(f"“{what}” needs a date. Pick one from the calendar.") from None
    if not EARLIEST <= found <= LATEST:
        raise Refusal(f"“{what}” is in the year {found.year}. Check the date.")
    return found


def past_day(text: str, today: date) -> date:
    if (found := day(text, "Date")) > today:
        raise Refusal("That day has not come yet. Choose today or an earlier day.")
    return found


def words(text: str, which: str, if_empty: str = "") -> str:
    """On one line, whatever was pasted."""
    spaced = "".join(" " if unicodedata.category(c) == "Cc" else c for c in text)
    tidy = unicodedata.normalize("NFC", " ".join(spaced.split()))
    if if_empty and not tidy:
        raise Refusal(if_empty)
    if len(tidy) > LONGEST[which]:
        raise Refusal(
            f"The {which} has {len(tidy):,} characters. Shorten it to {LONGEST[which]:,}."
        )
    return tidy


def target(text: str, measure: Measure) -> float:
    if not (value := measures.number_in(text)):
        raise Refusal("The target must be a number above 0, such as 80.")
    if measure.most and value > measure.most:
        raise Refusal(f"The target is above the highest score, {measure.worded(measure.most)}.")
    return value


def suggested(pupil_id: int, measure: Measure, today: date) -> Goal:
    """Somewhere to start from: a step up from the latest scores, in a term. It is no norm."""
    now = middle(measure.points[-IN_THE_LATEST:]) if measure.points else 0
    if measure.unit == PER_CENT:
        aim = max(CHECK_GOAL, 10 * ceil((now + _PER_CENT_GAIN) / 10))
    else:
        aim = max(ceil(now * _OTHER_GAIN), round(0.8 * (measure.most or 0)), ceil(now) + 1)
    every = 0 if measure.is_typed_in else 7
    aim_within = min(aim, measure.most or aim)
    return Goal(0, pupil_id, measure.key, aim_within, today + A_TERM, today, "", every)
