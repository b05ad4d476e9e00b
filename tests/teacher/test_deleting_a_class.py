import pytest
from ipywidgets import Button, Checkbox, Text

from tests.teacher.answers import give_answers, words_answered
from tests.teacher.test_only_their_own import within
from trainer.curriculum.decks import Entry
from trainer.play.match.dealing import Player, open_table
from trainer.store.backup import backups
from trainer.store.erasing import backup_purge
from trainer.store.people import classes, pupils, teachers
from trainer.store.teaching import assignments, decks
from trainer.ui.teacher import pupils as pupils_tab
from trainer.ui.teacher.session import TeacherSession


def delete(store, school_class, typed, from_backups=True):
    teacher_session, said = TeacherSession(store, teachers.first(store)), []
    teacher_session.class_id, teacher_session.show = school_class.id, said.append
    for widget in within(page := pupils_tab.build(teacher_session, "delete_class")):
        if isinstance(widget, Text):
            widget.value = typed
        elif isinstance(widget, Checkbox):
            widget.value = from_backups
    next(w for w in within(page) if isinstance(w, Button) and "Delete" in w.description).click()
    return teacher_session, said[0]


def test_it_takes_the_classs_name(store, oak):
    _, said = delete(store, oak, "")
    assert said.refused
    assert classes.get(store, oak.id)


@pytest.mark.parametrize("from_backups", [True, False])
def test_its_pupils_are_erased_and_nobody_else(store, oak, from_backups):
    elm = classes.create(store, oak.teacher_id, "Elm")
    gone, archived, moved = (pupils.add(store, oak.id, n) for n in ("Zephyrine", "Quillon", "Cy"))
    give_answers(store, gone, ["fan"])
    give_answers(store, moved, ["fig"])
    open_table(store, "whew", [Player((gone,)), Player((moved,))], {})
    assignments.assign(store, oak.id, "drill", "sounds", "Sound Match")
    deck = decks.save(store, oak.teacher_id, "Week 1", [Entry("ship")])
    pupils.change(store, archived.id, archived=True)
    backup = backups.keep(store, "by-hand")
    pupils.move(store, moved.id, elm.id)

    teacher_session, said = delete(store, oak, " oak ", from_backups)

    assert said.text == "Oak is deleted."
    assert (teacher_session.class_id, classes.every_class(store)) == (elm.id, [elm])
    assert (words_answered(store, gone), words_answered(store, moved)) == ([], ["fig"])
    assert decks.get(store, deck.id)
    assert backup_purge.holding(store, moved) == [backup]
    holding = {
        file
        for file in store.folder.rglob("*")
        if file.is_file() and any(name in file.read_bytes() for name in (b"Zephyrine", b"Quillon"))
    }
    assert holding == (set() if from_backups else {backup})
