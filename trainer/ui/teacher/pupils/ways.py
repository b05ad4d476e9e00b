"""The ways back, and the menu of classmates, that the tab's pages share."""

from trainer.store.people import pupils
from trainer.store.people.pupils import Pupil
from trainer.ui.teacher.naming import labels
from trainer.ui.teacher.session import TeacherSession, Work


def to_class(session: TeacherSession) -> tuple[str, Work]:
    return "All pupils", lambda: session.open_tab("pupils")


def to_pupil(session: TeacherSession, pupil: Pupil) -> tuple[str, Work]:
    return pupil.name, lambda: session.open_tab("pupils", view="pupil", pupil_id=pupil.id)


def classmates_of(session: TeacherSession, pupil: Pupil) -> list[tuple[str, int]]:
    """Options for a menu, with nobody chosen at first."""
    school_class = session.own_class(pupil.class_id)
    named = labels(pupils.of_class(session.store, school_class.id), school_class.settings.oldest)
    return [("Choose a pupil", 0), *((n, key) for key, n in named.items() if key != pupil.id)]
