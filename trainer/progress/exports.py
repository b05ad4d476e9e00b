"""The record as rows for a spreadsheet."""

from collections.abc import Iterator

from trainer.drawing import unmarked
from trainer.drills.skills import OWN, RATED, SKILLS
from trainer.files.cells import Rows
from trainer.files.spreadsheet import to_csv, to_xlsx
from trainer.progress import checks, sums
from trainer.progress.patterns import Patterns
from trainer.progress.phrases import OWN_QUESTIONS, focus_name
from trainer.progress.record import ClassRecord
from trainer.store.people.pupils import Pupil
from trainer.store.record.attempts import Attempt

Sheet = tuple[tuple[str, ...], Rows]

_WHO = ("pupil", "pupil_number", "school_id")
RESULTS = {True: "right", False: "wrong", None: "skipped"}
COUNTS = ("answers", "right", "wrong", "skipped", "counted", "counted_right", "random")
ATTEMPT_COLUMNS = (
    *_WHO, "time", "activity", "form", "skill", "focus", "level", "choices", "word", "answer",
    "result", "correct", "error", "heard", "seconds", "judged_by", "by_ear", "at_home",
    "counts", "why_not", "attempt_id", "question", "options",
)  # fmt: skip


def _who(pupil: Pupil) -> tuple[object, ...]:
    return pupil.name, pupil.id, pupil.school_id


def _skill(key: str) -> str:
    """A teacher's own questions have no skill, so the column says what they are."""
    return OWN_QUESTIONS if key == OWN else key


def attempts(record: ClassRecord) -> Sheet:
    """A row for every attempt, as corrected, whether or not it counts."""
    return ATTEMPT_COLUMNS, (row for _, row in each_attempt(record))


def each_attempt(record: ClassRecord) -> Iterator[tuple[Attempt, tuple[object, ...]]]:
    """With its row."""
    for pupil in record.pupils.values():
        who, history = _who(pupil), record.history(pupil.id)
        patterns = Patterns(history, len(record.everyone))
        for a, why in zip(history.made, history.left_out, strict=True):
            yield a, (
                *who, record.days.moment(a.at), a.activity, a.form, _skill(a.skill),
                focus_name(a.focus), a.level, a.choices, unmarked(a.word), unmarked(a.answer),
                RESULTS[a.correct], None if a.correct is None else int(a.correct),
                patterns.kind_of(a), focus_name(a.heard), round(a.seconds, 1), a.judged_by,
                int(a.by_ear),
                int(a.at_home), int(not why), why, a.id, unmarked(a.question), unmarked(a.options),
            )  # fmt: skip


def summary(record: ClassRecord) -> Sheet:
    """A row for every pupil in every skill. A teacher's own questions have no status."""
    header = (
        *_WHO, "skill", "status", *COUNTS, "percent_right", "minutes",
        "latest_answers", "latest_right", "latest_level", "needs_help_with",
    )  # fmt: skip
    tallies = sums.tallies(record.frame(), "pupil_id", "skill").to_dict("index")
    others = sorted({*record.outline["skill"].unique()} - SKILLS.keys())
    rows = []
    for pupil_id, standings in record.standings.items():
        for skill in (*SKILLS, *others):
            tally, standing = tallies.get((pupil_id, skill), {}), standings.skill(skill)
            rows.append(
                (
                    *_who(record.pupils[pupil_id]),
                    _skill(skill),
                    standing.status.value if skill in RATED else None,
                    *(tally.get(name, 0) for name in COUNTS),
                    sums.percent(tally.get("counted_right", 0), tally.get("counted", 0)),
                    round(tally.get("minutes", 0), 1),
                    standing.answers,
                    standing.right,
                    round(standing.level, 1) or None,
                    ", ".join(map(focus_name, standings.flags.get(skill, ()))),
                )
            )
    return header, rows


def sounds_and_affixes(record: ClassRecord) -> Sheet:
    header = (*_WHO, "skill", "focus", "status", "latest_answers", "latest_right")
    return header, [
        (
            *_who(record.pupils[pupil_id]),
            skill,
            focus_name(focus),
            s.status.value,
            s.answers,
            s.right,
        )
        for pupil_id, standings in record.standings.items()
        for skill in RATED
        for focus in sorted(standings.focuses(skill))
        for s in [standings.focus(skill, focus)]
    ]


def check_scores(record: ClassRecord) -> Sheet:
    header = (*_WHO, "skill", "level", "time", "asked", "right", "skipped", "percent", "goal")
    return header, [
        (
            *_who(record.pupils[s.pupil_id]), series.skill, series.level, record.days.moment(s.at),
            s.asked, s.right, s.skipped, s.percent, one.goal,
        )
        for series in checks.series(record)
        for one in series.rounds
        for s in one.scores.values()
    ]  # fmt: skip


CSV_FILES = {"attempts": attempts, "summary": summary}


def as_csv(record: ClassRecord, which: str, *, bom: bool = True) -> bytes:
    return to_csv(*CSV_FILES[which](record), bom=bom)


def as_workbook(record: ClassRecord) -> bytes:
    return to_xlsx(
        {
            "Summary": summary(record),
            "Sounds and affixes": sounds_and_affixes(record),
            "Checks": check_scores(record),
            "Attempts": attempts(record),
        }
    )
