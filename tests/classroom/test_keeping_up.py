"""The teacher's page and the projector follow changes that put no answer in the record."""

from tests.classroom.pages import LocalPage, start
from tests.drills import player
from trainer.drills import catalogue
from trainer.store.erasing import erasure
from trainer.store.people import classes, pupils


def both_say(room, text):
    return all(text in page.text for page in (room.teacher, room.projector))


def test_a_pupil_who_presses_finish_is_shown_as_done(room):
    start(room.teacher, catalogue.DRILLS["sounds"].title)
    while player.phase_of(room.ada) != "finished":
        player.answer(room.ada, room.store)
        assert both_say(room, "0 of 4 have finished")
        player.go_on(room.ada)
    assert both_say(room, "1 of 4 have finished")


def test_a_guest_is_seen_to_move_on(room):
    start(room.teacher, catalogue.DRILLS["sounds"].title)
    guest = LocalPage.pupil(room.store, pupils.add_guest(room.store, room.school_class.id))
    assert "Guest on 1" in room.teacher.text
    player.answer(guest, room.store)
    assert "Guest on 2" in room.teacher.text


def test_the_register_follows_pupils_who_are_added_moved_and_deleted(room):
    room.teacher.do("teach", unit="gni-and-friends")
    assert "4 of 5 are here" in room.projector.text
    pupils.add(room.store, room.school_class.id, "Finn")
    assert "4 of 6 are here" in room.projector.text
    other = classes.create(room.store, room.school_class.teacher_id, "Another")
    pupils.move(room.store, room.pupils[0].id, other.id)
    assert "3 of 5 are here" in room.projector.text
    erasure.erase_pupils(room.store, [room.pupils[1].id])
    assert "2 of 4 are here" in room.projector.text
