"""Each screen that a pupil meets outside the two games, drawn with no server."""

from itertools import count

from tests.practice.page import LocalPage
from trainer.curriculum.decks import Entry
from trainer.store.people import classes, pupils, teachers
from trainer.store.people.settings import Access
from trainer.store.teaching import assignments, decks
from trainer.words import familiar

_numbers = count()


def pupil_page(store, band="5-7", **access):
    made = classes.create(store, teachers.first(store).id, f"Class {next(_numbers)}")
    classes.change_settings(store, made.id, band=band, own_tables=True)
    pupil = pupils.add(store, made.id, "Ada", "Lane")
    pupils.set_access(store, pupil.id, Access(**access))
    return LocalPage.of(store, pupil)


def go(page, screen, **details):
    page.session.go(screen, **details)
    page.html = page.frame.render()
    return page


def set_list(page, length):
    school_class = page.session.school_class
    words = map(Entry, sorted(familiar.pictured(), key=lambda word: (-len(word), word))[:length])
    title = f"Ada’s {length} words"
    deck = decks.save(page.store, school_class.teacher_id, title, words)
    details = {"drill": "sounds"}
    assignments.assign(page.store, school_class.id, "deck", str(deck.id), title, details=details)


def walk(page):
    """Yields each screen's name with the page showing it."""
    yield "home", go(page, "home")
    yield "menu", go(page, "drill", drill="sounds", menu=True)
    yield "studio", go(page, "studio")
    yield "map", go(page, "map")
    page.do("choose_stop", unit=page.frame.parts()[0].context()["stops"][0].unit.key)
    yield "stop", page
    go(page, "practice").finish()
    yield "closing", page
    yield "album", go(page, "map", album=True)
    if page.session.school_class:
        yield "lobby", go(page, "lesson", lobby=True)
