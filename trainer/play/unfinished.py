"""What past lessons have left for another day: the rest of a plan, or a game."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from trainer.play import lesson as lesson_flow
from trainer.play import umpire
from trainer.play.lesson_steps import title_of
from trainer.play.table import Table
from trainer.store import Store, lessons, matches
from trainer.store.lessons import Lesson, Step

PUT_AWAY = "put_away"  # a detail of the step that a lesson stopped at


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
    def steps_left(self) -> list[Step]:
        later = self.lesson.steps[self.lesson.position + 1 :]
        return [self.lesson.step, *(step for step in later if not step.skipped)]


def of_class(store: Store, class_id: int) -> list[Unfinished]:
    """The latest first. A game is listed once, under the last lesson that played it."""
    in_play = {match.id for match in matches.unfinished_of_class(store, class_id)}
    past = lessons.of_class(store, class_id)
    latest_plan = next((lesson for lesson in past if lesson.unit), None)
    found = []
    for lesson in past:
        for left in _left_by(lesson, in_play, is_latest_plan=lesson is latest_plan):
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
    lesson_flow.begin(store, old.class_id, old.title, old.steps, old.unit, at=old.position)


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


def _left_by(lesson: Lesson, in_play: set[int], *, is_latest_plan: bool) -> Iterator[Unfinished]:
    games = _among(lesson.steps, in_play)
    begun_plan = is_latest_plan and lesson.position and PUT_AWAY not in lesson.step.details
    if _stopped_part_way(lesson, in_play) and (games or begun_plan):
        yield Unfinished(lesson, games, whole=True)
        return
    for step in reversed(lesson.steps):
        if games := _among([step], in_play):
            alone = replace(lesson, title=title_of(step), unit="", steps=(step,), position=0)
            yield Unfinished(alone, games, whole=False)


def _stopped_part_way(lesson: Lesson, in_play: Collection[int]) -> bool:
    return lesson.next_position is not None or bool(_among([lesson.step], in_play))


def _among(steps: Sequence[Step], in_play: Collection[int]) -> tuple[int, ...]:
    return tuple(match for step in steps for match in step.matches if match in in_play)
