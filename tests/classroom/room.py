"""A class in this process: the teacher's tab, the projector, and a page for each pupil here."""

from tests.classroom.pages import LocalPage, step_now
from tests.support.stores import add_class
from trainer.play.match.table import Table
from trainer.store.people import classes
from trainer.store.record import attempts

NAMES = ("Ada Lane", "Ben Moss", "Cleo Nash", "Dev Oak", "Elif Park")


class Classroom:
    """Elif is late."""

    def __init__(self, store):
        self.store = store
        self.school_class, self.pupils = add_class(store, *NAMES)
        classes.change_settings(store, self.school_class.id, band="9-11")
        self.pages = {pupil.id: LocalPage.pupil(store, pupil) for pupil in self.pupils[:-1]}
        self.ada, self.ben = list(self.pages.values())[:2]
        self.teacher, self.projector = LocalPage.teacher(store), LocalPage.projector(store)

    @property
    def step(self):
        return step_now(self.store, self.school_class)

    def table(self, number=0):
        return Table(self.store, self.step.matches[number])

    def page_at(self, seat):
        return self.pages[self.table().pupils[seat, 0].id]

    def record(self, pupil):
        return attempts.of_pupils(self.store, [pupil.id])
