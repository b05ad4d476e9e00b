"""A pupil's dated results in the checks that a teacher has heard."""

from dataclasses import dataclass

from trainer.curriculum.reading import papers, passages
from trainer.progress import reading_patterns
from trainer.progress.phrases import focus_name
from trainer.store import Store
from trainer.store.record import heard
from trainer.store.record.heard import SECONDS, Check


@dataclass(frozen=True)
class Result:
    at: float
    series: str  # results with the same one can be compared
    title: str
    value: int
    unit: str
    maximum: int | None
    misread: tuple[str, ...]
    note: str
    hardest: tuple[str, ...]  # the spellings misread more than once, the worst first


def results(store: Store, pupil_id: int) -> list[Result]:
    """The oldest first."""
    return [result_of(one) for one in heard.of_pupils(store, [pupil_id]) if one.is_finished]


def result_of(check: Check) -> Result:
    return Result(
        check.at,
        f"{check.saved.kind}:{check.paper.series}",
        papers.title_of(check.paper.series),
        check.score,
        "words correct a minute" if check.is_timed else "words right",
        None if check.is_timed else len(check.paper.items),
        tuple(dict.fromkeys(passages.bare(item.word) for item in check.misread)),
        _note(check),
        tuple(
            f"{focus_name(focus)} ({count.right} of {count.read} right)"
            for focus, count in reading_patterns.by_spelling([check]).items()
            if len(count.misread) > 1
        ),
    )


def _note(check: Check) -> str:
    if not check.is_timed:
        return "" if check.is_whole else f"stopped after {check.read} of the words"
    if check.seconds >= SECONDS:
        return ""
    return f"{'finished in' if check.is_whole else 'stopped after'} {check.seconds:.0f} seconds"
