"""Downloading and restoring from the teacher's page."""

import time
from contextlib import closing

import pytest

from tests.backups.pages import TeacherPage
from tests.classroom.pages import LocalPage
from tests.store.test_backups import contents, fill
from tests.support.stores import add_class, attempt
from trainer.curriculum.decks import Entry
from trainer.errors import Refusal
from trainer.play.match.dealing import Player, open_table
from trainer.store.backup import backups
from trainer.store.erasing import erasure
from trainer.store.opening import open_at
from trainer.store.people import classes, pupils, teachers
from trainer.store.record import attempts
from trainer.store.restore.restoring import restore
from trainer.store.signing_in import card_numbers
from trainer.store.teaching import decks


def record(store):
    """All but what a restore changes on purpose."""
    names = [one.name for one in pupils.several(store, range(100))]
    return contents(store) | {"pupils": names, "teachers": None}


def add_colleague(store):
    ito = teachers.add(store, "Mr Ito")
    teachers.set_password_hash(store, ito.id, "Ito's hash")
    elm = classes.create(store, ito.id, "Elmwood")
    xavier = pupils.add(store, elm.id, "Xavier")
    attempts.add(store, [attempt("his", xavier, answer="xylophone")])
    open_table(store, "whew", [Player((xavier,)), Player(())], {}, class_id=elm.id)
    decks.save(store, ito.id, "Ito's words", [Entry("ship")])
    return ito, elm


def test_it_says_when_the_last_automatic_backup_was_made(laptop, monkeypatch):
    oak, _ = add_class(laptop)
    classes.change_settings(laptop, oak.id, time_zone="Asia/Tokyo")
    assert "no automatic backup yet" in TeacherPage(laptop).text
    with monkeypatch.context() as then:
        then.setattr(time, "time", lambda: 1_600_000_000)
        backups.keep_automatic(laptop)
    backups.keep(laptop, "before-restore")
    assert "automatic backup was made 13 Sep 2020, 21:26" in TeacherPage(laptop).text


def test_a_restore_says_what_will_go_and_can_be_undone(store):
    ada, _ = fill(store)
    monday, file = record(store), backups.keep(store, "automatic")
    attempts.add(store, [attempt("later", ada)])
    _, (newcomer,) = add_class(store, "New Comer", title="Elm")
    friday, page = record(store), TeacherPage(store)

    page.do("choose_kept", name=file.name)
    assert (
        "Elm 1 pupil, 0 answers not there Oak 2 pupils, 2 answers 2 pupils, 1 answer " in page.text
    )
    assert "1 answer that the backup lacks will go" in page.text
    assert record(store) == friday
    page.do("restore")
    assert record(store) == monday
    assert pupils.add(store, ada.class_id, "Next").id > newcomer.id

    (undo,) = store.folder.glob("backups/before-restore-*")
    assert undo.name in page.soup.select_one(".restored button")["data-args"]
    page.do("choose_kept", name=undo.name)
    page.do("restore")
    assert record(store) == friday


def test_a_download_moves_to_a_new_laptop_where_the_new_password_stays(store, laptop):
    teachers.add(store, "Someone who left")
    old = teachers.add(store, "Ms Roy")
    teachers.set_password_hash(store, old.id, "forgotten")
    ada = pupils.add(store, classes.create(store, old.id, "Oak").id, "Ada")
    attempts.add(store, [attempt("a", ada)])
    download = TeacherPage(store, teachers.get(store, old.id)).do("download")

    teachers.set_password_hash(laptop, teachers.first(laptop).id, "chosen today")
    account, key, page = teachers.first(laptop), teachers.signing_key(laptop), TeacherPage(laptop)
    assert page.tabs == ["Pupils", "Words", "Backups"]
    assert page.upload(download.content, piece=50_000) is None
    assert page.do("restore") is None
    assert (teachers.everyone(laptop), teachers.signing_key(laptop)) == ([account], key)
    assert page.teacher_session.school_class.name == "Oak"
    assert "Today" in page.tabs
    assert attempts.of_pupils(laptop, [ada.id]) == attempts.of_pupils(store, [ada.id])
    assert pupils.get(laptop, ada.id).pictures == ada.pictures
    assert not list(laptop.folder.rglob(".trainer-*"))


def test_pages_that_were_open_write_nothing_into_the_restored_record(store, address):
    ada, _ = fill(store)
    file = backups.keep(store, "automatic")
    pupils.reset_sign_in(store, ada.id)
    ada = pupils.get(store, ada.id)
    card = card_numbers.of_pupil(store, ada)
    with closing(open_at(store.folder, address)) as kernel:
        playing = LocalPage.pupil(kernel, ada)
        deleting = TeacherPage(kernel, tab="pupils", view="delete", pupil_id=ada.id)
        page = TeacherPage(store)
        page.do("choose_kept", name=file.name)
        page.do("restore")
        assert "signed out" in playing.text
        deleting.press("Delete for ever")
        assert "has been restored" in deleting.said[-1].text
        assert pupils.get(store, ada.id).pictures == ada.pictures
        assert card_numbers.holder(store, card).id == ada.id

        served = kernel.for_one_page()  # as a served page does, which may be waiting to write
        page.do("choose_kept", name=file.name)
        page.do("restore")
        with pytest.raises(Refusal, match="has been restored"):
            attempts.add(served, [attempt("stale", ada)])
        attempts.add(kernel.for_one_page(), [attempt("from a new page", ada)])


def test_a_download_holds_no_secret_and_nothing_of_another_teachers(store, tmp_path):
    key = teachers.signing_key(store).encode()
    fill(store)
    own = contents(store)
    assert key not in TeacherPage(store).do("download").content
    add_colleague(store)
    content = TeacherPage(store).do("download").content
    assert [
        one for one in (key, b"Xavier", b"xylophone", b"Elmwood", b"Ito") if one in content
    ] == []
    (tmp_path / "download").write_bytes(content)
    restore(tmp_path / "download", tmp_path / "home")
    with closing(open_at(tmp_path / "home")) as home:
        assert contents(home) == own


def test_a_restore_neither_overwrites_nor_hands_over_another_teachers_pupils(laptop):
    teachers.first(laptop)
    empty, asked_early = backups.keep(laptop, "empty"), TeacherPage(laptop)
    asked_early.do("choose_kept", name=empty.name)
    ito, elm = add_colleague(laptop)
    before, his, page = contents(laptop), backups.keep(laptop, "his"), TeacherPage(laptop)
    assert not page.soup.select("select, backup-upload")
    refusals = page.do("choose_kept", name=empty.name), page.upload(empty.read_bytes())
    for refusal in (*refusals, asked_early.do("restore")):
        assert "Other teachers" in refusal.text
    assert contents(laptop) == before

    erasure.erase_class(laptop, elm.id)
    decks.remove(laptop, decks.of_teacher(laptop, ito.id)[0].id)
    assert "another teacher’s classes" in page.do("choose_kept", name=his.name).text
    assert page.do("choose_kept", name="../trainer.db").refused
    assert "Elmwood" not in page.text


@pytest.mark.parametrize("asked_for", ["", "on"])
def test_an_erased_pupil_comes_back_only_when_asked_for(laptop, asked_for):
    _, zephyrine = fill(laptop)
    page = TeacherPage(laptop)
    content = page.do("download").content
    erasure.erase_pupil(laptop, zephyrine.id)
    page.upload(content)
    assert "bring back the 1 pupil that you deleted" in page.text
    page.do("restore", with_erased=asked_for)
    files = [file for file in laptop.folder.rglob("*") if file.is_file()]
    assert bool(pupils.get(laptop, zephyrine.id)) == bool(asked_for)
    assert any(b"Zephyrine" in file.read_bytes() for file in files) == bool(asked_for)


def test_a_wrong_or_huge_file_is_refused_at_its_first_piece(laptop, monkeypatch):
    fill(laptop)
    before, page = contents(laptop), TeacherPage(laptop)
    content = page.do("download").content
    assert "200 MB" in page.do("take_piece", name="film", size=3e9, start=0, content="AAAA").text
    assert "not a backup" in page.do("take_piece", name="a", size=9e6, start=0, content="AAAA").text
    assert "not a backup" in page.upload(b"").text
    assert (
        "“mine” is not a backup of the trainer, or it is damaged" in page.upload(content[:-1]).text
    )
    assert page.do("restore").refused
    assert contents(laptop) == before
    monkeypatch.setattr("trainer.ui.teacher.backups.MOST_ANSWERS", 1)
    assert "too big for this page" in page.do("download").text


def test_the_demo_takes_no_real_class(laptop):
    page = TeacherPage(laptop, tab="pupils", demo=True)
    assert page.tabs == ["Pupils", "Words"]
    assert page.bar.act("open_tab", tab="backups").refused
