from types import SimpleNamespace

import pytest

from tests.practice.page import LocalPage, upload
from tests.support.stores import add_class, empty_store
from trainer.play.work import hand_out
from trainer.play.work.handing_out import hand_out_of
from trainer.store.people import classes
from trainer.store.teaching import assignments, decks


@pytest.fixture
def oak(tmp_path):
    """A class of one pupil, and ways to give that pupil a list."""
    store, home = empty_store(tmp_path / "school"), empty_store(tmp_path / "home")
    school_class, (ada,) = add_class(store, "Ada Lane")

    def save(*entries, name="Week 3"):
        return decks.save(store, school_class.teacher_id, name, entries)

    def assign(deck, drill="sounds"):
        details = {"drill": drill}
        return assignments.assign(
            store, school_class.id, "deck", str(deck.id), deck.name, details=details
        )

    def in_class(work):
        page = LocalPage.of(store, ada)
        page.do("go_home")
        page.press(work.title)
        return page

    def at_home(work):
        handed = hand_out_of(store, classes.get(store, school_class.id), work)
        page = LocalPage.solo(home)
        page.do("open_file", **upload(hand_out.as_file(handed)))
        page.do("go_home")
        page.press(work.title)
        return page

    yield SimpleNamespace(
        store=store, id=school_class.id, teacher_id=school_class.teacher_id, ada=ada,
        save=save, assign=assign, in_class=in_class, at_home=at_home,
    )  # fmt: skip
    store.close()
    home.close()
