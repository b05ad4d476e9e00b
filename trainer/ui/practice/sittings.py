"""The sittings behind Practise, an assignment, and a stop on the map."""

from collections.abc import Sequence

from markupsafe import Markup

from trainer.curriculum import plans
from trainer.errors import Refusal
from trainer.play import placement, set_work
from trainer.play.practice import Practice
from trainer.play.set_work import UnitQuestions, Waiting
from trainer.progress.journey import UNIT_SITTING
from trainer.ui.drills import SittingScreen
from trainer.ui.places import PupilScreen
from trainer.ui.screen import Screen, action
from trainer.ui.visit import Visit

_EXITS = (("Practise more", "practise_more"), ("My map", "show_map"), ("Home", "go_home"))


class SetSitting(SittingScreen):
    is_set_work = True


class PlacementSitting(SittingScreen):
    def finding(self) -> str:
        return placement.finding(self.visit.store, self.visit.pupil.id, self.visit.settings.band)


class PracticeScreen(PupilScreen):
    """One sitting after another, each begun by the pupil."""

    def __init__(self, visit: Visit, first: SittingScreen) -> None:
        super().__init__(visit)
        self._show(first)

    def _show(self, inside: SittingScreen) -> None:
        self._inside, self.title = inside, inside.title
        inside.exits = _EXITS

    def parts(self) -> Sequence[Screen]:
        return (self._inside,)

    def render(self) -> Markup:
        return self._inside.render()

    @action
    def practise_more(self) -> None:
        if not self._inside.sitting.finished:
            return
        if self.visit.pupil.place == {"screen": "practice"}:
            self._show(_next_sitting(self.visit))
        else:
            self.visit.go("practice")

    @action
    def show_map(self) -> None:
        self.visit.go("map")


def open_practice(visit: Visit, unit: str = "") -> Screen:
    """With a `unit`, that stop on the map. Otherwise set work, and then whatever suits."""
    if not unit:
        return PracticeScreen(visit, _next_sitting(visit))
    chosen = plans.unit(unit)
    questions = UnitQuestions(chosen)
    first = SittingScreen(visit, UNIT_SITTING, unit, questions, title=chosen.title)
    return PracticeScreen(visit, first)


def open_assignment(visit: Visit, work: str) -> Screen:
    for waiting in set_work.waiting_for(visit.store, visit.pupil):
        if waiting.work.key == work:
            return PracticeScreen(visit, _set_sitting(visit, waiting))
    raise Refusal("That work is done, or is no longer set.")


def _next_sitting(visit: Visit) -> SittingScreen:
    if waiting := set_work.waiting_for(visit.store, visit.pupil):
        return _set_sitting(visit, waiting[0])
    practice = Practice(visit.store, visit.pupil.id, visit.settings.band, visit.forwards_only)
    if placement.is_under_way(visit.store, practice.profile):
        return PlacementSitting(visit, "practice", "", practice, title="Let’s find your level")
    return SittingScreen(visit, "practice", "", practice, title="Practise")


def _set_sitting(visit: Visit, waiting: Waiting) -> SittingScreen:
    work = waiting.work
    return SetSitting(
        visit,
        work.kind,
        set_work.sitting_subject(work),
        set_work.source_for(visit.store, visit.pupil.id, visit.settings.band, waiting),
        title=work.title,
        assignment_id=waiting.assignment_id,
    )
