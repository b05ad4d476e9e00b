"""What past lessons have left for another day: the rest of a plan, or a game."""

import time
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from trainer import registry
from trainer.play.lesson import lesson as lesson_flow
from trainer.play.lesson.lesson_steps import title_of
from trainer.play.match import umpire
from trainer.play.match.table import Table
from trainer.store import Store
from trainer.store.record import matches
from trainer.store.teaching import lessons
from trainer.store.teaching.lessons import Lesson, LessonStep

PUT_AWAY = "put_away"  # a detail of the step that a lesson stopped at
KEPT_SECONDS = 30 * 24 * 3600  # for the rest of a plan; a game is kept until it is put away


@dataclass(frozen=True)
class Unfinished:
    """A lesson that stopped part way, or a lesson made of one game that it left behind."""

    lesson: Lesson
    matches: tuple[int, ...]  # that are not over
    whole: bool

    @property
    def key(self) -> str:
        return self.lesson.step.key

    @property
    def steps_left(self) -> list[LessonStep]:
        later = self.lesson.steps[self.lesson.position + 1 :]
        return [self.lesson.step, *(step for step in later if not step.skipped)]


def of_class(store: Store, class_id: int) -> list[Unfinished]:
    """The latest first. A game is listed once, under the last lesson that played it."""
    in_play = {match.id for match in matches.unfinished_of_class(store, class_id)}
    past = [one for one in lessons.of_class(store, class_id) if _can_be_taught(one)]
    recent = [one for one in past if one.unit and one.started_at > time.time() - KEPT_SECONDS]
    latest_of = {lesson.unit: lesson for lesson in reversed(recent)}
    found = []
    for lesson in past:
        for left in _left_by(
            lesson, in_play, is_latest_of_plan=lesson is latest_of.get(lesson.unit)
        ):
            in_play -= set(left.matches)
            found.append(left)
    return found


def taught_units(store: Store, class_id: int) -> set[str]:
    in_play = {match.id for match in matches.unfinished_of_class(store, class_id)}
    past = lessons.of_class(store, class_id)
    return {one.unit for one in past if one.position and not _stopped_part_way(one, in_play)}


def finish_now(store: Store, left: Unfinished) -> None:
    """A new lesson of the same steps, so that pupils go on where they were."""
    old = left.lesson
    with store.write():
        lesson_flow.begin(store, old.class_id, old.title, old.steps, old.unit, at=old.position)
        if old.step.kind == "tables" and left.matches:  # or the first one in plays for the rest
            lesson_flow.pause(store, old.class_id)


def first_begun_at(store: Store, lesson: Lesson) -> float:
    """When its step was first taught, which may have been another day."""
    past = lessons.of_class(store, lesson.class_id)
    return min(one.started_at for one in past if any(s.key == lesson.step.key for s in one.steps))


def put_away(store: Store, left: Unfinished) -> None:
    with store.write():
        for match in left.matches:
            umpire.end(Table(store, match))
        if left.whole:
            lesson = left.lesson
            step = replace(lesson.step, details=lesson.step.details | {PUT_AWAY: True})
            # Saving would otherwise wake a lesson that had ended by being forgotten.
            ended = replace(lesson, ended_at=lesson.ended_at or lesson.touched_at)
            lessons.save(store, ended.with_step(step))


def _can_be_taught(lesson: Lesson) -> bool:
    """Not if one of its drills or games has since left the registry."""
    return all(step.subject in ("", *registry.FOLDERS) for step in lesson.steps)


def _left_by(lesson: Lesson, in_play: set[int], *, is_latest_of_plan: bool) -> Iterator[Unfinished]:
    games = _among(lesson.steps, in_play)
    begun_plan = is_latest_of_plan and lesson.position and PUT_AWAY not in lesson.step.details
    if _stopped_part_way(lesson, in_play) and (games or begun_plan):
        yield Unfinished(lesson, games, whole=True)
        return
    for step in reversed(lesson.steps):
        if games := _among([step], in_play):
            alone = replace(lesson, title=title_of(step), unit="", steps=(step,), position=0)
            yield Unfinished(alone, games, whole=False)


def _stopped_part_way(lesson: Lesson, in_play: Collection[int]) -> bool:
    steps_left = lesson.next_position is not None or lesson.step.details.get(lesson_flow.UNANSWERED)
    return bool(steps_left or _among([lesson.step], in_play))


def _among(steps: Sequence[LessonStep], in_play: Collection[int]) -> tuple[int, ...]:
    return tuple(match for step in steps for match in step.matches if match in in_play)
