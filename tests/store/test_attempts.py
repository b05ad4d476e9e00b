import pytest
from sqlalchemy import select

from tests.support.stores import add_class, attempt
from trainer.store.people import pupils
from trainer.store.record import attempts, sittings
from trainer.store.tables import record


def answers(store, pupil):
    return [(one.id, one.correct) for one in attempts.of_pupils(store, [pupil.id])]


def test_an_attempt_is_stored_once_however_often_it_comes(store):
    _, (ada, *_) = add_class(store)
    assert attempts.add(store, [attempt("a", ada)]) == 1
    assert attempts.add(store, [attempt("a", ada, correct=False), attempt("b", ada)]) == 1
    assert answers(store, ada) == [("a", True), ("b", True)]


def test_a_guests_answers_are_not_recorded(store):
    guest = pupils.add_guest(store)
    assert attempts.add(store, [attempt("a", guest)]) == 0
    assert answers(store, guest) == []


def test_corrections_change_the_record_and_leave_the_attempt_as_it_was(store):
    _, (ada, ben, _) = add_class(store)
    attempts.add(store, [attempt(name, ada, correct=False) for name in "abc"])
    attempts.overrule(store, "a", True)
    attempts.move(store, ["a"], ben.id)
    attempts.void(store, ["b"])

    (moved,) = attempts.of_pupils(store, [ben.id])
    assert (moved.id, moved.correct, moved.judged_by, moved.error) == ("a", True, "teacher", "")
    assert answers(store, ada) == [("c", False)]
    with store.read() as connection:
        kept = connection.execute(select(record.attempts.c.pupil_id, record.attempts.c.correct))
        assert set(kept) == {(ada.id, False)}


def test_an_answer_overruled_to_wrong_has_a_kind_of_error(store):
    _, (ada, *_) = add_class(store)
    attempts.add(store, [attempt("a", ada)])
    attempts.overrule(store, "a", False)
    assert [one.error for one in attempts.several(store, ["a"])] == ["other"]


def test_a_stale_tab_saves_neither_its_step_nor_its_answer(store):
    _, (ada, *_) = add_class(store)
    first = sittings.begin(store, ada.id, "drill", "sounds", {"question": 0})
    second = sittings.begin(store, ada.id, "drill", "sounds", {"question": 99})
    assert second == first
    assert sittings.save(store, first, {"question": 1}, [attempt("a", ada)]).step == 1
    assert sittings.save(store, second, {"question": 2}, [attempt("b", ada)]) is None
    assert answers(store, ada) == [("a", True)]
    assert sittings.get(store, first.id).state == {"question": 1}


def test_a_failed_transaction_stores_nothing_and_announces_nothing(store):
    school_class, (ada, *_) = add_class(store)
    topics = [f"room:{school_class.id}"]
    before = store.changes.versions(topics)
    with pytest.raises(ZeroDivisionError), store.write():
        attempts.add(store, [attempt("a", ada)])
        raise ZeroDivisionError
    assert (answers(store, ada), store.changes.versions(topics)) == ([], before)
    attempts.add(store, [attempt("a", ada)])
    assert store.changes.versions(topics) != before
