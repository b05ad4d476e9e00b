"""Move answers that were given under the wrong name."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, datetime, tzinfo
from itertools import chain

from ipywidgets import Checkbox, Widget

from trainer.errors import Refusal
from trainer.progress import phrases
from trainer.progress.days import Days
from trainer.store.record import attempts
from trainer.store.record.attempts import Attempt
from trainer.store.teaching import owned
from trainer.ui.rendering import plural
from trainer.ui.teacher.forms import menu, section, subpage, then, tick
from trainer.ui.teacher.pupils.ways import classmates_of, to_pupil
from trainer.ui.teacher.session import TeacherSession, fill, row, stack, text

_BREAK_SECONDS = 5 * 60


def runs_of(made: Sequence[Attempt]) -> list[list[Attempt]]:
    """Answers given at one go: one sitting or match, with no long break in it."""
    runs: list[list[Attempt]] = []
    for attempt in made:
        last = runs[-1][-1] if runs else None
        if last and _occasion(last) == _occasion(attempt) and attempt.at - last.at < _BREAK_SECONDS:
            runs[-1].append(attempt)
        else:
            runs.append([attempt])
    return runs


def _occasion(attempt: Attempt) -> object:
    return attempt.sitting_id or attempt.match_id or attempt.activity


def _described(run: Sequence[Attempt], zone: tzinfo) -> str:
    start, end = (datetime.fromtimestamp(run[at].at, zone) for at in (0, -1))
    words = ", ".join(list(dict.fromkeys(attempt.word for attempt in run))[:4])
    activity = phrases.activity_title(run[0].activity)
    return f"{start:%H:%M} to {end:%H:%M} · {activity} · {_counted(run)} ({words})"


def _counted(made: Sequence[Attempt]) -> str:
    skips = sum(one.correct is None for one in made)
    return plural(len(made) - skips, "answer") + (f" and {plural(skips, 'skip')}" if skips else "")


def page(session: TeacherSession, pupil_id: int) -> Widget:
    store = session.store
    pupil = owned.pupil(store, session.teacher.id, pupil_id)
    title, zone = "Move answers", Days(session.own_class(pupil.class_id).settings).zone
    by_day: defaultdict[date, list[list[Attempt]]] = defaultdict(list)
    for run in runs_of(attempts.of_pupils(store, [pupil.id])):
        by_day[datetime.fromtimestamp(run[0].at, zone).date()].append(run)
    if not by_day:
        nothing = section("Nothing to move", f"There are no answers under {pupil.name} yet.")
        return subpage(session, title, to_pupil(session, pupil), nothing)
    day = menu("Day", [(f"{one:%A} {one.day} {one:%B %Y}", one) for one in reversed(by_day)])
    owner = menu("They were really given by", classmates_of(session, pupil))
    listed = stack(look="ticks")
    ticks: dict[Checkbox, list[Attempt]] = {}

    def show_day() -> None:
        ticks.clear()
        ticks.update({tick(_described(run, zone)): run for run in by_day[day.value]})
        shown = (
            text("teacher/progress/run.html", run=run, phrases=phrases) for run in ticks.values()
        )
        fill(listed, *chain.from_iterable(zip(ticks, shown, strict=True)))

    def move() -> None:
        ids = [attempt.id for box, run in ticks.items() if box.value for attempt in run]
        if not ids or not owner.value:
            raise Refusal("Tick the answers to move, and choose who really gave them.")
        with store.write():
            giver, taker = (
                owned.pupil(store, session.teacher.id, p) for p in (pupil_id, owner.value)
            )
            theirs = [one for one in attempts.several(store, ids) if one.pupil_id == giver.id]
            attempts.move(store, [one.id for one in theirs], taker.id)
        said = f"{_counted(theirs)} moved to {taker.name}."
        then(session, said, "pupils", view="answers", pupil_id=pupil_id)

    show_day()
    form = section(
        f"Answers given as {pupil.name}",
        "Tick those that were someone else's. Scores, stickers and work done go with them. "
        "You can move them back in the same way.",
        session.on_change(day, show_day),
        listed,
        row(owner, session.button("Move these answers", move, primary=True)),
    )
    form.add_class("narrow")
    return subpage(session, title, to_pupil(session, pupil), form)
