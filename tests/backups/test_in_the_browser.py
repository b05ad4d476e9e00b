"""A download and a restore in Chromium, with other pages open."""

import base64
import random

from playwright.sync_api import expect

from tests.support.stores import attempt
from trainer.store.people import classes
from trainer.store.record import attempts


def test_a_teacher_restores_a_download_while_others_have_pages_open(server, tabs):
    store = server.store
    oak, (ada, *_) = server.add_class()
    bulk = base64.b64encode(random.Random(0).randbytes(4_000_000))  # so that it goes in pieces
    (server.data / "plans").mkdir()
    (server.data / "plans" / "notes.txt").write_bytes(bulk)
    page, pupil = tabs.teacher(server), tabs.pupil(server, ada)
    projector = page.context.new_page()
    projector.goto(f"{server.url}projector")
    page.get_by_role("button", name="Backups").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download a backup").click()
    attempts.add(store, [attempt("later", ada)])
    classes.rename(store, oak, "Renamed")

    page.get_by_label("Choose a backup file").set_input_files(download.value.path())
    expect(page.get_by_text("1 answer that the backup lacks will go")).to_be_visible()
    expect(projector.locator(".projector")).to_be_visible()
    with projector.expect_navigation():
        page.get_by_role("button", name="Replace the record").click()
    expect(page.locator(".teacher-class")).to_have_text("Oak")
    expect(pupil.get_by_role("link", name="Sign in")).to_be_visible()
    assert attempts.of_pupils(store, [ada.id]) == []

    page.get_by_role("button", name="Undo the restore").click()
    page.get_by_role("button", name="Replace the record").click()
    expect(page.locator(".teacher-class")).to_have_text("Renamed")
    page.reload()
    expect(page.locator(".teacher-class")).to_have_text("Renamed")
    assert len(attempts.of_pupils(store, [ada.id])) == 1
    assert "Trainer fault" not in server.log
