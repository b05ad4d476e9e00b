"""A skip is no answer in a backup or a progress file either, and backups can be told apart."""

import time

from tests.backups.pages import TeacherPage
from tests.practice.page import LocalPage, upload
from tests.support.stores import add_class, attempt
from trainer.store.backup import backups
from trainer.store.opening import open_at
from trainer.store.people import teachers
from trainer.store.record import attempts
from trainer.ui.screen import perform
from trainer.ui.teacher.home_work import TakingIn
from trainer.ui.teacher.session import TeacherSession


def test_a_restore_counts_neither_skips_nor_undone_answers(store):
    _, (ada, *_) = add_class(store)
    attempts.add(store, [attempt("a", ada), attempt("b", ada, None)])
    file = backups.keep(store, "automatic")
    attempts.add(store, [attempt("c", ada, False), attempt("d", ada, None), attempt("e", ada)])
    attempts.void(store, ["e"])
    page = TeacherPage(store)
    page.do("choose_kept", name=file.name)
    assert "Oak 3 pupils, 2 answers 3 pupils, 1 answer " in page.text
    assert "1 answer that the backup lacks" in page.text


def test_backups_of_one_minute_have_different_labels(laptop, monkeypatch):
    add_class(laptop)
    for second in (0, 5, 5, 60):
        with monkeypatch.context() as then:
            then.setattr(time, "time", lambda second=second: 1_600_000_000 + second)
            backups.keep(laptop, "before-restore")
    page = TeacherPage(laptop)
    options = page.soup.select(".pick option")
    assert len({one.text for one in options}) == 4
    page.do("choose_kept", name=options[1]["value"])
    assert ":45, number 2 will replace" in page.text


def test_skips_in_a_progress_file_are_not_called_answers(laptop, tmp_path):
    _, (ada, *_) = add_class(laptop)
    home, elsewhere = (LocalPage.solo(open_at(tmp_path / name)) for name in ("one", "two"))
    code = home.session.own.code
    attempts.add(home.store, [attempt(name, home.session.pupil, None, name) for name in "ab"])
    file = upload(home.do("save_progress").content)
    inbox = TakingIn(TeacherSession(laptop, teachers.first(laptop)))
    perform(inbox, "open_file", file)
    assert ": 0 answers, saved" in inbox.render()
    perform(inbox, "match_pupil", {"code": code, "pupil_id": ada.id})
    assert "0 new answers, 2 skips" in inbox.render()
    assert "0 stickers and 0 answers" in elsewhere.do("open_file", **file).text
    for page in (home, elsewhere):
        page.store.close()
