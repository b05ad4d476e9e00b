"""A drill's page reads the record again only when someone else has changed it."""

from contextlib import closing

import pytest
from sqlalchemy import event

from tests.classroom.pages import LocalPage
from tests.support.stores import add_class
from trainer.store.changes import presence_topic, room_topic
from trainer.store.opening import open_at
from trainer.store.people import pupils
from trainer.store.record import attempts
from trainer.ui.frame import PRESENCE_SECONDS


@pytest.fixture
def ada(store):
    _, (ada,) = add_class(store, "Ada Lane")
    pupils.send_to(store, [ada.id], {"screen": "drill", "drill": "sounds"})
    return ada


@pytest.fixture
def elsewhere(store, address):
    with closing(open_at(store.folder, address)) as opened:
        yield opened


def turn_of(page):
    return page.soup.select_one("[data-turn]")["data-turn"]


def test_a_pupils_own_move_reads_neither_them_nor_their_sitting_again(store, ada):
    page, asked = LocalPage.pupil(store, ada), []
    first = turn_of(page)
    event.listen(store.engine, "before_cursor_execute", lambda *call: asked.append(call[2]))
    page.do("skip_question", turn=first)
    assert turn_of(page) != first
    read = " ".join(one for one in asked if one.startswith("SELECT"))
    assert "FROM changes" in read
    for needless in ("FROM sittings", "FROM attempts", "FROM classes", "pupils.given"):
        assert needless not in read


def test_a_tab_on_another_server_follows_and_its_late_press_is_no_answer(store, elsewhere, ada):
    page, tab = LocalPage.pupil(store, ada), LocalPage.pupil(elsewhere, ada)
    first = turn_of(tab)
    page.do("skip_question", turn=turn_of(page))
    tab.do("skip_question", turn=first)
    assert len(attempts.of_pupils(store, [ada.id])) == 1
    tab.do("go_on", turn=turn_of(tab))
    assert turn_of(page) == turn_of(tab) != first


def test_a_pupil_who_is_signed_out_elsewhere_cannot_make_the_next_move(store, elsewhere, ada):
    page = LocalPage.pupil(store, ada)
    first = turn_of(page)
    pupils.change(elsewhere, ada.id, epoch=ada.epoch + 1)
    page.do("skip_question", turn=first)
    assert "signed out" in page.text
    assert attempts.of_pupils(store, [ada.id]) == []


def test_saying_that_a_pupil_is_still_here_tells_others_and_reads_nothing_again(store, ada):
    page, asked, heard = LocalPage.pupil(store, ada), [], []
    before = pupils.get(store, ada.id).online_until
    event.listen(store.engine, "before_cursor_execute", lambda *call: asked.append(call[2]))
    store.changes.listeners.add(heard.append)
    page.stage.screen._said_present_at -= PRESENCE_SECONDS
    page.catch_up()
    assert heard == [{presence_topic(ada.id), room_topic(ada.class_id)}]
    assert all("FROM changes" in one for one in asked if one.startswith("SELECT"))
    assert before < pupils.get(store, ada.id).online_until
    assert page.stage.screen.session.pupil == pupils.get(store, ada.id)
