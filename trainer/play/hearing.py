"""Hearing a pupil read: beginning a check, keeping its marks, and correcting them."""

import re
import time
import uuid
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from trainer.curriculum.reading import papers
from trainer.curriculum.reading.papers import FORTY, MINUTE, Paper
from trainer.drills.skills import ALOUD, MADE_UP, PASSAGE, READ_ALOUD, READ_PASSAGE, REAL
from trainer.errors import Refusal
from trainer.progress.ratings import class_level
from trainer.store import Store
from trainer.store.people.settings import ClassSettings
from trainer.store.record import attempts, heard, sittings
from trainer.store.record.attempts import Attempt
from trainer.store.record.heard import NOT_YET, RIGHT, SECONDS, UNREAD, Check
from trainer.words import sequence

ACCURATE = 0.9  # a passage's one attempt is right if this share of its words were
FASTEST = 400  # words a minute. Beyond it, the clock was stopped by mistake
_LEVELS_FROM = ("ge-and-dge", "y-as-in-gym", "cious-and-tious")
_OPEN_SECONDS = 3600


def next_form(series: str, theirs: Iterable[Check]) -> int:
    """The one that the pupil has had least often, so that nobody learns the words."""
    had = [one.paper.form for one in theirs if one.is_finished and one.paper.series == series]
    return min(range(1, papers.count_forms(series) + 1), key=had.count)


def begin(
    store: Store, pupil_id: int, settings: ClassSettings, series: str, form: int = 0
) -> Check:
    """A new check, or the pupil's unfinished one of that series. Form 0 is their next."""
    if series not in papers.every_series():
        raise Refusal("There is no such check. Choose one from the list.")
    form = form or next_form(series, heard.of_pupils(store, [pupil_id]))
    paper = papers.paper(series, form, settings.word_rules)
    state = {
        **{name: getattr(paper, name) for name in ("form", "items", "heading", "breaks")},
        "level": _level(paper, settings),
        "marks": "",
        "seconds": 0,
        "turn": 0,
    }
    with store.write():
        saved = sittings.begin(store, pupil_id, ALOUD, series, state)
        return _save(store, Check(saved, ()), open_until=time.time() + _OPEN_SECONDS)


def _level(paper: Paper, settings: ClassSettings) -> int:
    """What a class has been taught is the class's level, however early in the sequence."""
    kind, _, which = paper.series.partition(":")
    if kind == MINUTE:
        return int(which)
    usual = class_level(settings.band)
    if kind == FORTY:
        return 1
    taught = sequence.spellings_up_to(settings.taught)
    if settings.taught and taught <= sequence.spellings_up_to(which):
        return usual
    return min(usual, 1 + sum(sequence.reaches(which, key) for key in _LEVELS_FROM))


def is_open(check: Check) -> bool:
    """Was it on the screen just now? Then a refresh goes back to it."""
    return not check.is_finished and check.saved.state.get("open_until", 0) > time.time()


def leave(store: Store, check: Check) -> None:
    """For later, unless there is nothing in it to keep."""
    if not check.is_finished:
        if check.marks or check.seconds:
            _save(store, check, open_until=0)
        else:
            heard.throw_away(store, check)


def keep(store: Store, check: Check, turn: int, marks: str, seconds: float, finish: bool) -> None:
    """The browser sends all the marks each time, numbered, so a late message does no harm."""
    if turn <= check.saved.state["turn"]:
        return
    is_sound = re.fullmatch(f"[{RIGHT}{NOT_YET}]*", marks) and 0 <= seconds <= SECONDS
    if not is_sound or len(marks) > len(check.paper.items) or (finish and not marks):
        raise Refusal("Those marks do not fit this check. Refresh the page, and go on.")
    with store.write():
        if check.is_finished:  # the last mark was taken back
            check = heard.reopen(store, check)
        until = time.time() + _OPEN_SECONDS
        check = _save(store, check, turn=turn, marks=marks, seconds=seconds, open_until=until)
        if finish:
            _check_speed(check)
            made = _attempts(check, marks, time.time())
            sittings.save(store, check.saved, check.saved.state, made, finish=True)


def correct(store: Store, check: Check, place: int, right: bool) -> None:
    """One word's mark, afterwards. Words that were not reached can be marked only in a list."""
    reach = len(check.marks if check.is_timed else check.paper.items)
    if not check.is_finished or not 0 <= place < reach:
        raise Refusal("That word was not read.")
    marks = check.marks.ljust(place + 1, UNREAD)
    _amend(store, check, marks[:place] + (RIGHT if right else NOT_YET) + marks[place + 1 :])


def end_at(store: Store, check: Check, place: int) -> None:
    """The last word that was read of a passage, afterwards."""
    if not (check.is_finished and check.is_timed and 0 <= place < len(check.paper.items)):
        raise Refusal("Only a finished passage has a last word to change.")
    _amend(store, check, check.marks.ljust(place + 1, RIGHT)[: place + 1])


def _check_speed(check: Check) -> None:
    if check.is_timed and check.is_whole and check.read * SECONDS > FASTEST * check.seconds:
        raise Refusal(
            f"Nobody reads the whole passage in {check.seconds:.0f} seconds. "
            "Choose the last word that was read, or throw this check away."
        )


def _amend(store: Store, check: Check, marks: str) -> None:
    """A new attempt keeps the date of the reading."""
    with store.write():
        check = _save(store, check, marks=marks, turn=check.saved.state["turn"] + 1)
        _check_speed(check)
        if check.is_timed:
            attempts.void(store, [one.id for one in check.made])
        held = {} if check.is_timed else {one.word: one for one in check.made}
        for one in _attempts(check, marks, check.at):
            if one.word not in held:
                attempts.add(store, [one])
            elif held[one.word].correct is not one.correct:
                attempts.overrule(store, held[one.word].id, bool(one.correct))


def _save(store: Store, check: Check, **changes: Any) -> Check:
    saved = sittings.save(store, check.saved, check.saved.state | changes)
    if saved is None:
        raise Refusal("This check has just been changed on another page. Try again.")
    return Check(saved, check.made)


def _attempts(check: Check, marks: str, at: float) -> list[Attempt]:
    """Words are not timed, since the pace is the teacher's. A passage is a single attempt."""
    like = Attempt(
        id=uuid.uuid4().hex,
        pupil_id=check.saved.pupil_id,
        at=at,
        activity=ALOUD,
        form=PASSAGE,
        skill=READ_PASSAGE,
        focus="",
        level=check.saved.state["level"],
        choices=0,
        word=check.paper.heading,
        answer="",
        correct=None,
        judged_by="teacher",
        sitting_id=check.saved.id,
    )
    if check.is_timed:
        said = f"{check.score} words correct a minute, {len(check.misread)} misread"
        accurate = check.right >= ACCURATE * check.read
        return [replace(like, answer=said, correct=accurate, seconds=check.seconds)]
    return [
        replace(
            like,
            id=f"{like.id}-{place:02}",  # attempts of one moment are ordered by id
            form=MADE_UP if item.made_up else REAL,
            skill=READ_ALOUD,
            focus=item.focus,
            word=item.word,
            correct=mark == RIGHT,
            error="" if mark == RIGHT else "other",
        )
        for place, (item, mark) in enumerate(zip(check.paper.items, marks, strict=False))
        if mark != UNREAD
    ]
