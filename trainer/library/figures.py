"""The dashboard's charts as plotly figures that stand by themselves, with a title and paper."""

from collections.abc import Callable, Mapping
from html import escape
from inspect import signature
from numbers import Integral

import plotly.graph_objects as go
import plotly.io as pio
from plotly.subplots import make_subplots

from trainer import drawing
from trainer.drills.skills import RATED
from trainer.errors import Refusal, not_one_of
from trainer.library.frames import pupil_names
from trainer.progress import checks, grid, sums
from trainer.progress.record import ClassRecord
from trainer.ui.teacher import charts

_TITLE_HEIGHT, _PANEL_GAP = 76, 70  # pixels


def chart(record: ClassRecord, key: str, about: Mapping[str, object]) -> go.Figure:
    if key not in list(CHARTS):
        raise not_one_of("chart", key, CHARTS)
    takes = ["key", *list(signature(CHARTS[key]).parameters)[1:]]
    for name in about.keys() - set(takes):
        raise not_one_of("argument", name, takes)
    title, figure = CHARTS[key](record, **about)
    figure = _nothing_yet() if figure is None else figure
    return figure.update_layout(
        title={
            "text": escape(title, quote=False), "font": {"size": 19},
            "x": 0, "y": 1, "yanchor": "top", "pad": {"l": 20, "t": 18},
        },
        height=figure.layout.height + _TITLE_HEIGHT,
        margin={"t": _TITLE_HEIGHT + 8, "l": 24, "r": 28, "b": 16},
        paper_bgcolor=drawing.PAPER,  # or ink would be lost on a dark theme
        font={"family": drawing.READING, "size": 14, "color": drawing.INK},
    )  # fmt: skip


# A title, and the figure if there is anything to draw.
Titled = tuple[str, go.Figure | None]


def _skills(record: ClassRecord, skill: str | None = None) -> Titled:
    if skill is not None and skill not in list(RATED):
        raise not_one_of("skill", skill, RATED)
    columns = grid.by_focus(record, skill) if skill else grid.by_skill(record)
    counts = {column.title: column.counts for column in columns}
    title = f"{record.school_class.name}: {RATED[skill].title.lower() if skill else 'skills'}"
    return title, pio.from_json(charts.statuses(counts)) if counts and record.pupils else None


def _words(record: ClassRecord) -> Titled:
    title = f"{record.school_class.name}: the hardest words"
    words = sums.hardest_words(record.frame(), record.in_full)
    return title, pio.from_json(charts.hardest_words(words)) if len(words) else None


def _checks(record: ClassRecord, pupil: str | int | None = None) -> Titled:
    pupil_id, whose = _whose(record, pupil)
    drawn = {one.title: charts.check(one, record.days) for one in checks.series(record, pupil_id)}
    return f"{whose}: checks", _panels({name: one for name, one in drawn.items() if one}, 1)


def _minutes(record: ClassRecord, pupil: str | int | None = None) -> Titled:
    pupil_id, whose = _whose(record, pupil)
    effort, stretch = sums.effort(record.frame(pupil_id=pupil_id), record.days)
    title = f"{whose}: minutes each {stretch}"
    return title, pio.from_json(charts.minutes(effort)) if len(effort) else None


def _growth(record: ClassRecord, pupil: str | int | None = None) -> Titled:
    pupil_id, whose = _whose(record, pupil)
    if pupil_id is None:
        raise Refusal('This chart is of one pupil. Say which: chart("growth", pupil="their name").')
    history = record.history(pupil_id, all_time=True)
    ratings, _ = sums.growth(history, record.level, record.since, record.days)
    drawn = charts.growth_by_skill(ratings, record.level)
    return f"{whose}: level in each skill, against the class's", _panels(drawn, 3)


CHARTS: dict[str, Callable[..., Titled]] = {
    "skills": _skills,
    "words": _words,
    "checks": _checks,
    "minutes": _minutes,
    "growth": _growth,
}


def _whose(record: ClassRecord, pupil: object) -> tuple[int | None, str]:
    """The id and name of the pupil with this name or number; or, for None, the class's name."""
    if pupil is None:
        return None, record.school_class.name
    names = {one: name for one, name in pupil_names(record).items() if one in record.pupils}
    if not names:
        raise Refusal(f"There is no pupil {pupil!r}. There are no pupils here yet.")
    for one, name in names.items():
        if (
            one == pupil
            if isinstance(pupil, Integral)
            else name.casefold() == str(pupil).casefold()
        ):
            return one, name
    raise not_one_of("pupil", pupil, names.values())


def _panels(drawn: Mapping[str, str], across: int) -> go.Figure | None:
    """Charts that each have a line to aim for, in one figure."""
    if not drawn:
        return None
    parts = [pio.from_json(one) for one in drawn.values()]
    across = min(across, len(parts))
    rows = -(-len(parts) // across)
    height = rows * (parts[0].layout.height + _PANEL_GAP // 2)
    whole = make_subplots(
        rows,
        across,
        figure=go.Figure(layout=parts[0].layout).update_layout(height=height),
        subplot_titles=[escape(title, quote=False) for title in drawn],
        vertical_spacing=_PANEL_GAP / height,
    )
    whole.layout.shapes = ()
    for number, part in enumerate(parts):
        place = {"row": number // across + 1, "col": number % across + 1}
        whole.add_trace(part.data[0], **place)
        whole.update_xaxes(part.layout.xaxis, **place).update_yaxes(part.layout.yaxis, **place)
        (aim,) = part.layout.shapes
        # Not the dashboard's layer, "between", which plotly.js cannot draw on a panel.
        whole.add_hline(aim.y0, line=aim.line, layer="below", **place)
        for label in part.layout.annotations:
            beside = {
                "x": 0,
                "xref": "x domain",
                "xanchor": "left",
                "yanchor": "bottom",
                "xshift": 8,
            }
            whole.add_annotation(label.update(beside), **place)
    return whole


def _nothing_yet() -> go.Figure:
    hidden = {"visible": False}
    note = {"text": "There is nothing to chart yet.", "showarrow": False}
    middle = {"xref": "paper", "yref": "paper", "x": 0.5, "y": 0.5}
    layout = {"height": 100, "xaxis": hidden, "yaxis": hidden, "plot_bgcolor": drawing.PAPER}
    return go.Figure(layout=layout | {"annotations": [note | middle]})
