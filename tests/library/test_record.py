"""`open_class`: its frames, its charts and its refusals."""

import io
import json
import re
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import nbformat
import pandas as pd
import plotly.graph_objects as go
import pytest
from bs4 import BeautifulSoup

from tests.support.stores import add_class, attempt
from trainer import open_class, paths
from trainer.errors import Refusal
from trainer.games.core import Seat, Setup
from trainer.library.anonymity import HIDDEN
from trainer.library.figures import CHARTS
from trainer.progress import exports
from trainer.progress.reader import Reader
from trainer.progress.record import ClassRecord
from trainer.store import open_store
from trainer.store.people import classes, pupils, teachers
from trainer.store.record import attempts, matches, sittings
from trainer.store.teaching import assignments
from trainer.ui.request import PageRequest, of_this_kernel

FRAMES = ("pupils", "attempts", "summary")
pytestmark = pytest.mark.filterwarnings("error::DeprecationWarning:trainer", "error::FutureWarning")


@pytest.fixture
def school(tmp_path, monkeypatch):
    monkeypatch.setenv("TRAINER_DATA", str(tmp_path))
    return open_store()


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TRAINER_DATA", str(tmp_path_factory.mktemp("demo") / "not yet"))
        opened, store = open_class("Demo class", demo=True), open_store(demo=True)
    return opened, ClassRecord(Reader(store), classes.every_class(store)[0])


@cache
def frame_of(opened, which, anonymous):
    return getattr(opened, which)(anonymous=anonymous)


@contextmanager
def visiting(role, who):
    token = of_this_kernel.set(PageRequest(role, who.id, 0))
    try:
        yield
    finally:
        of_this_kernel.reset(token)


def cells(column):
    return [None if pd.isna(value) else value for value in column]


def match_with(store, oak, options):
    setup = Setup("whew", 1, 1, (Seat(), Seat()), {}, {})
    about = {"title": "", "animals": [], "recorded": True}
    return matches.create(store, setup, {}, class_id=oak.id, options=options, **about)


@pytest.mark.parametrize("which", ["attempts", "summary"])
def test_every_cell_agrees_with_the_export(demo, which):
    opened, record = demo
    frame = getattr(opened, which)()
    exported = pd.read_csv(
        io.BytesIO(exports.as_csv(record, which)), dtype=str, keep_default_na=False
    )
    assert len(frame) == len(exported) > 200
    for name in exported:
        ours, theirs = frame[name], exported[name].str.removeprefix("'")
        if name == "time":
            ours = ours.dt.strftime("%Y-%m-%d %H:%M:%S")
        elif pd.api.types.is_numeric_dtype(ours):
            ours, theirs = ours.astype("Float64"), [float(one) if one else "" for one in theirs]
        assert ["" if one is None else one for one in cells(ours)] == list(theirs), name


def test_the_three_frames_add_up_alike(demo):
    opened, record = demo
    made, people = opened.attempts(), opened.pupils().set_index("pupil")
    right = people["right"].to_dict()
    assert made.groupby("pupil")["correct"].sum().to_dict() == right
    assert opened.summary().groupby("pupil")["right"].sum().to_dict() == right
    answered = made[made["result"] != "skipped"].groupby("pupil")["time"]
    assert answered.size().to_dict() == people["answers"].to_dict()
    assert answered.max().to_dict() == people["last_answer"].to_dict()
    flagged = {one for one, standings in record.standings.items() if standings.flags}
    assert set(people.loc[people["needs_help"], "pupil_number"]) == flagged != set()


@pytest.mark.parametrize("anonymous", [False, True])
@pytest.mark.parametrize("which", FRAMES)
def test_an_empty_frame_has_the_same_columns_and_types(demo, school, which, anonymous):
    add_class(school)
    classes.create(school, teachers.first(school).id, "Nobody")
    full = frame_of(demo[0], which, anonymous)
    assert not any(pd.api.types.is_object_dtype(kind) for kind in full.dtypes)
    for name in ("Oak", "Nobody"):
        frame = getattr(open_class(name), which)(anonymous=anonymous)
        assert list(frame.dtypes.items()) == list(full.dtypes.items())
    assert frame.empty


def test_the_manual_gives_every_column_with_its_type_and_every_chart(demo):
    page = (Path(__file__).parents[2] / "docs/programmer/record.md").read_text(encoding="utf-8")

    def listed(heading):
        section = page.split(f"## {heading}\n")[1].split("\n#")[0]
        rows = re.findall(r"^\| (`.*?) \| (\w*)", section, re.M)
        return {name: kind for names, kind in rows for name in re.findall(r"`(.+?)`", names)}

    for which in FRAMES:
        types = frame_of(demo[0], which, False).dtypes
        actual = {name: re.sub(r"64\[.*", "", str(kind)) for name, kind in types.items()}
        assert listed("In every frame") | listed(f"`{which}()`") == actual
    assert list(listed("Charts")) == list(CHARTS)


def test_values_are_clean_and_times_are_in_the_classs_zone(school):
    oak, (ada, *_) = add_class(school)
    classes.change_settings(school, oak.id, time_zone="Pacific/Auckland")
    at = datetime(2026, 1, 5, 20, 30, tzinfo=UTC).timestamp()
    marked = {"focus": "-ing", "answer": "jump**ing**", "options": "-ing | jump**ing**"}
    attempts.add(
        school,
        [
            replace(attempt("a", ada, seconds=4.0), at=at, **marked),
            attempt("b", ada, correct=None, answer=""),
        ],
    )
    made = open_class(" OAK ").attempts()
    assert str(made["time"][0]) == "2026-01-06 09:30:00+13:00"
    assert list(made.loc[0, list(marked)]) == ["-ing", "jumping", "-ing | jumping"]
    assert cells(made["correct"]) == [True, None]
    assert cells(made["seconds"]) == [4.0, None]
    assert cells(made["answer"]) == ["jumping", None]


def test_corrections_and_new_answers_show_in_a_class_that_is_already_open(school):
    _, (ada, ben, _) = add_class(school)
    oak = open_class("Oak")
    assert oak.summary()["answers"].sum() == 0
    attempts.add(school, [attempt(key, ada, correct=False) for key in "abc"])
    attempts.overrule(school, "a", True)
    attempts.void(school, ["b"])
    attempts.move(school, ["c"], ben.id)
    found = oak.attempts()[["pupil", "correct", "judged_by"]].to_numpy().tolist()
    assert found == [["Ada Lane", True, "teacher"], ["Ben Moss", False, "program"]]
    assert list(oak.pupils()["right"]) == [1, 0, 0]


def test_an_attempt_carries_its_work_groups_and_sitting(address, tmp_path, monkeypatch):
    monkeypatch.setenv("TRAINER_DATA", str(tmp_path))
    monkeypatch.setenv("TRAINER_DATABASE_URL", address)
    store = open_store()
    oak, (ada, ben, _) = add_class(store)
    for name in ("Red", "Readers, early"):
        classes.add_to_group(store, oak.id, name, [ada.id])
    work, gone = (assignments.assign(store, oak.id, "drill", "sounds", t) for t in ("Sh", "Ch"))
    sat = [sittings.begin(store, ada.id, "drill", one.title, {}, one.id) for one in (work, gone)]
    assignments.remove(store, oak.id, gone.id)
    played = [match_with(store, oak, options) for options in ({"assignment_id": work.id}, {})]
    made = [attempt(one.id, ada, sitting_id=one.id) for one in sat]
    attempts.add(store, made + [attempt(f"m{one}", ben, match_id=one) for one in played])
    frame = open_class("Oak").attempts()
    store.close()
    assert cells(frame["assignment"]) == ["Sh", None, "Sh", None]
    assert cells(frame["assignment_id"]) == [work.id, gone.id, work.id, None]
    assert cells(frame["sitting"]) == [sat[0].id, sat[1].id, None, None]
    assert cells(frame["sitting_kind"]) == ["drill", "drill", None, None]
    assert cells(frame["match"]) == [None, None, *played]
    assert cells(frame["group"]) == ["Readers, early | Red"] * 2 + [None] * 2


def test_a_teachers_own_questions_are_summed_but_have_no_status(school):
    school_class, (ada, *_) = add_class(school)
    classes.add_to_group(school, school_class.id, "Empty", [])
    own = {"activity": "own", "skill": "own", "focus": ""}
    attempts.add(school, [replace(attempt(str(n), ada, n < 3), **own) for n in range(12)])
    oak = open_class("Oak")
    assert set(oak.attempts()["activity"]) == {"own"}
    assert set(oak.attempts()["skill"]) == {"Own questions"}
    row = oak.summary().query("skill == 'Own questions' and pupil == 'Ada Lane'").squeeze()
    assert cells(row[["answers", "right", "counted", "status"]]) == [12, 3, 0, None]
    assert oak.attempts().dtypes.equals(open_class("Oak", group="Empty").attempts().dtypes)
    for key in CHARTS:
        oak.chart(key, **{"pupil": "Ada Lane"} if key == "growth" else {})


def test_namesakes_are_never_one_pupil(school):
    oak, _ = add_class(school, "Ada Lane")
    for _ in range(2):
        pupils.add(school, oak.id, "Sam", "Lee", animal="fox")
    assert open_class("Oak").pupils()["pupil"].is_unique


def test_a_period_and_a_group_choose_a_part(school):
    oak, (ada, ben, _) = add_class(school)
    red = classes.add_to_group(school, oak.id, "Red", [ada.id])
    old = replace(attempt("old", ada), at=1e9)
    attempts.add(school, [old, attempt("new", ada), attempt("other", ben)])
    part = open_class("Oak", period="term", group="red")
    assert list(part.attempts()["attempt_id"]) == ["new"]
    assert list(part.pupils()["answers"]) == [1]
    classes.remove_group(school, oak.id, red)
    with pytest.raises(Refusal, match="has been removed"):
        part.pupils()


def test_no_frame_holds_a_way_to_sign_in(school):
    oak, people = add_class(school)
    attempts.add(school, [attempt(one.name, one, answer="phone") for one in people])
    opened = open_class("Oak")
    text = " ".join(getattr(opened, which)().to_csv() for which in FRAMES) + opened._repr_html_()
    secrets = {oak.code, *(picture for one in people for picture in one.pictures)}
    assert secrets.isdisjoint(re.findall(r"\w+", text.replace(".", "_")))


def test_anonymous_frames_hold_no_name_wherever_it_was_put(school):
    oak, (zoe, rose, li) = add_class(school, "Zoë O'Brien", "Rose Quill", "李明 Wu")
    _, (moved,) = add_class(school, "Tariq Vance", title="Elm")
    teachers.rename(school, oak.teacher_id, "Ms Okafor")
    pupils.change(school, zoe.id, school_id="zobrien7")
    classes.add_to_group(school, oak.id, "Karen's readers", [zoe.id, rose.id])
    work = assignments.assign(school, oak.id, "drill", "sounds", "Catch-up for Zozo")
    sat = sittings.begin(school, zoe.id, "drill", "Zozo", {}, work.id)
    typed = ["ZOE", "rose", "rosequill", "karen", "my mum karen", "zoey", "李明", moved.given]
    made = [attempt(f"zoe-{n}", zoe, False, one, sitting_id=sat.id) for n, one in enumerate(typed)]
    made += [
        replace(attempt("clue", rose), question="Clue: Zoë’s and Okafor's", options="rose | fish"),
        replace(
            attempt("turned", rose, answer="qirat"), word="tariq", question="“qirat”", choices=2
        ),
        replace(
            attempt("own", li, answer="Zozo"), skill="own", question="Is Zozo six?", word="Zozo"
        ),
        attempt("kept", li, False, "fone"),
    ]
    attempts.add(school, made)
    opened = open_class("Oak")
    names = "zoe|zoë|brien|rose|quill|李明|wu|tariq|qirat|okafor|karen|zozo|" + sat.id
    for which in FRAMES:
        assert re.findall(names, getattr(opened, which)(anonymous=True).to_csv(), re.I) == []
    shared = opened.attempts(anonymous=True)
    assert Counter(shared["answer"]) == {HIDDEN: 10, "fish": 1, "fone": 1}
    assert set(shared["assignment"].dropna()) == {"Assignment 1"}
    assert set(shared["group"].dropna()) == {"Group 1"}
    assert {"Question 1", f"Clue: {HIDDEN}’s and {HIDDEN}'s"} <= set(shared["question"].dropna())


def test_anonymous_rows_stay_linked_in_an_order_that_tells_nothing(demo):
    opened, _ = demo
    named, shared = opened.attempts(), opened.attempts(anonymous=True)
    links = named.merge(shared, on=["time", "seconds"], suffixes=("", "_shared"))
    pairs = links[["pupil", "pupil_number", "pupil_shared"]].drop_duplicates()
    assert len(pairs) == pairs["pupil"].nunique() == pairs["pupil_shared"].nunique() == 30
    for order in ("pupil", "pupil_number"):
        assert not pairs.sort_values(order)["pupil_shared"].is_monotonic_increasing
    assert shared["pupil"].is_monotonic_increasing
    assert isinstance(shared.index, pd.RangeIndex)
    assert set(named) - set(shared) == {"pupil_number", "school_id", "attempt_id", "assignment_id"}
    assert shared["sitting"].nunique() == named["sitting"].nunique()
    right = shared.groupby("pupil")["correct"].sum().to_dict()
    assert opened.pupils(anonymous=True).set_index("pupil")["right"].to_dict() == right
    parts = "|".join(part for name in pairs["pupil"] for part in name.split())
    assert re.findall(rf"\b(?:{parts}|demo)\b", shared.to_csv(), re.I) == []


def test_the_skills_chart_counts_the_summarys_statuses(demo):
    opened, _ = demo
    statuses = pd.crosstab(*(opened.summary()[name] for name in ("skill", "status")), dropna=False)
    charted = statuses.loc[statuses.sum(axis=1) > 0]
    bars = {bar.name[2:]: list(bar.x) for bar in opened.chart("skills").data}
    assert bars == {status: list(charted[status]) for status in charted}


def test_the_other_charts_draw_the_record(demo):
    opened, _ = demo
    people = opened.pupils().set_index("pupil")
    assert sum(opened.chart("minutes").data[0].y) == pytest.approx(people["minutes"].sum(), abs=2)
    ben = people.loc["Ben Birch"]
    own = opened.chart("minutes", pupil=ben["pupil_number"])
    assert sum(own.data[0].y) == pytest.approx(ben["minutes"], abs=0.5)
    practised = opened.summary().query("pupil == 'Ben Birch' and counted > 0")
    growth = opened.chart("growth", pupil="ben birch")
    assert len(growth.data) == len(growth.layout.shapes) == len(practised)
    assert opened.chart("checks").layout.shapes[0].y0 == 80
    assert len(opened.chart("words").data[0].x) == 15
    assert "/v/" in json.dumps(opened.chart("skills", skill="begin_sound").layout.yaxis.ticktext)


@pytest.mark.parametrize("key", CHARTS)
def test_a_class_with_no_answers_still_has_its_charts(school, key):
    add_class(school, title="<b>Oak</b>")
    classes.create(school, teachers.first(school).id, "Nobody")
    figure = open_class("<b>Oak</b>").chart(key, **{"pupil": "Ada Lane"} if key == "growth" else {})
    assert isinstance(figure, go.Figure)
    assert "<" not in figure.layout.title.text
    if key != "growth":
        assert "nothing to chart" in open_class("Nobody").chart(key).layout.annotations[0].text


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: open_class("Oka"), "no class 'Oka'. Choose from 'Elm', 'Oak'"),
        (lambda: open_class(), "'Elm', 'Oak'"),
        (lambda: open_class(3), "'Elm', 'Oak'"),
        (lambda: open_class("Oak", demmo=True), "'demo', 'teacher'"),
        (lambda: open_class("Oak", demo="no"), "True, False"),
        (lambda: open_class("Oak", period="year"), "'month', 'term'"),
        (lambda: open_class("Oak", group="Blue"), "'Red'"),
        (lambda: open_class("Elm", group="Blue"), "Elm has no groups"),
        (lambda: open_class("Oak", teacher="Nobody"), "'Teacher'"),
        (lambda: open_class("Oak").attempts(anonymus=True), "'anonymous'"),
        (lambda: open_class("Oak").summary(anonymous="no"), "True, False"),
        (lambda: open_class("Oak").chart("skils"), "'skills', 'words', 'checks'"),
        (lambda: open_class("Oak").chart("skills", skill="rime"), "'rhyme'"),
        (lambda: open_class("Oak").chart("skills", pupil="Ada Lane"), "'skill'"),
        (lambda: open_class("Oak").chart("growth"), "pupil="),
        (lambda: open_class("Oak").chart("growth", pupil="Ada"), "'Ada Lane', 'Ben Moss'"),
    ],
)
def test_a_mistake_is_told_the_right_choices(school, call, said):
    oak, _ = add_class(school)
    add_class(school, title="Elm")
    classes.add_to_group(school, oak.id, "Red", [])
    with pytest.raises(Refusal, match=said):
        call()


def test_two_teachers_classes_of_one_name_are_told_apart(school):
    add_class(school)
    other = teachers.add(school, "Mr Diaz")
    classes.create(school, other.id, "oak")
    with pytest.raises(Refusal, match="teacher='Teacher' or teacher='Mr Diaz'"):
        open_class("Oak")
    assert len(open_class("Oak", teacher="teacher").pupils()) == 3
    assert open_class("Oak", teacher="Mr Diaz").pupils().empty
    with visiting("teacher", other):
        assert open_class("Oak").pupils().empty


@pytest.mark.parametrize("folder", ["", "mistyped"])
def test_a_missing_record_is_not_made(tmp_path, monkeypatch, folder):
    monkeypatch.setenv("TRAINER_DATA", str(tmp_path / folder))
    with pytest.raises(Refusal, match=re.escape(f"no record in {tmp_path / folder}")):
        open_class("Oak")
    assert list(tmp_path.iterdir()) == []


def test_a_notebook_that_runs_as_a_pupil_is_shown_nothing(school):
    _, (ada, *_) = add_class(school)
    oak = open_class("Oak")
    calls = [lambda: open_class("Oak"), lambda: open_class("Typo"), lambda: open_class(demo=True)]
    with visiting("pupil", ada):
        for call in (*calls, oak.pupils, oak.attempts, oak.summary, oak.chart, oak._repr_html_):
            with pytest.raises(Refusal, match="only a teacher"):
                call()


def test_a_class_draws_itself_without_naming_a_pupil(school):
    _, (ada, *_) = add_class(school, title="<i>Oak</i>")
    attempts.add(school, [attempt("a", ada)])
    oak = open_class("<i>Oak</i>")
    text = BeautifulSoup(oak._repr_html_(), "html.parser").get_text()
    assert "<i>Oak</i>" in text
    assert "3 pupils, 1 attempt, on " in text
    assert "Ada" not in text
    assert repr(oak) == "<<i>Oak</i>: 3 pupils, 1 attempt>"


@pytest.mark.parametrize("answers", [0, 3])
def test_the_terms_review_runs_on_a_new_class_once_its_line_is_changed(school, answers):
    _, (ada, *_) = add_class(school)
    attempts.add(school, [attempt(str(n), ada, correct=n > 0) for n in range(answers)])
    notebook = nbformat.read(paths.NOTEBOOKS / "term-review.ipynb", 4)
    own_line = re.search(r"`(trainer.open_class.*?)`", notebook.cells[0].source)[1]
    code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
    names = {}
    exec(re.sub(r"trainer.open_class.*# change this line", own_line, code), names)
    assert len(names["shared"]) == names["by_week"]["answers"].sum() == answers
