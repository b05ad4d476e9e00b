import pytest

from tests.support.stores import add_class, attempt
from trainer.errors import Refusal
from trainer.store.erasing import erasure
from trainer.store.people import classes, pupils, teachers
from trainer.store.record import attempts


def test_a_class_name_is_the_same_whatever_its_case_and_spacing(store):
    school_class, _ = add_class(store, title="Year 3  Oak")
    teacher = teachers.first(store)
    assert classes.named(store, teacher.id, " year 3 oak") == school_class
    with pytest.raises(Refusal, match="already have a class called Year 3 Oak"):
        classes.create(store, teacher.id, "YEAR 3 OAK")
    assert (
        classes.create(store, teachers.add(store, "Second").id, "Year 3 Oak").name == "Year 3 Oak"
    )


def test_short_names_grow_only_as_far_as_they_must(store):
    _, class_list = add_class(
        store, "Ava Bell", "Ava Moss", "Ava Moor", "Sam Lee", "Sam Lee", "Zoë"
    )
    names = list(pupils.short_names(class_list).values())
    assert names[:3] + names[5:] == ["Ava B.", "Ava Moss", "Ava Moor", "Zoë"]
    assert len(set(names)) == 6


def test_a_group_takes_only_pupils_of_its_class(store):
    oak, (ada, *_) = add_class(store)
    _, (stranger,) = add_class(store, "Dev Roe", title="Ash")
    classes.add_to_group(store, oak.id, "Readers", [ada.id, stranger.id])
    assert [group.pupil_ids for group in classes.groups_of(store, oak.id)] == [(ada.id,)]


def test_erasing_a_pupil_keeps_answers_that_were_moved_away_from_them(store):
    _, (ada, ben, _) = add_class(store)
    attempts.add(store, [attempt("hers", ada), attempt("his", ada), attempt("lent", ben)])
    attempts.move(store, ["his"], ben.id)
    attempts.move(store, ["lent"], ada.id)
    erasure.erase_pupil(store, ada.id)
    assert [one.id for one in attempts.several(store, ["hers", "his", "lent"])] == ["his"]
    assert [one.id for one in attempts.of_pupils(store, [ben.id])] == ["his"]


def test_an_erased_pupil_is_in_none_of_the_data_folders_files(store):
    school_class, (_, zephyrine) = add_class(store, "Ada Lane", "Zephyrine Quillfeather")
    attempts.add(store, [attempt(str(n), zephyrine, answer="fizzgig") for n in range(300)])
    erasure.erase_pupil(store, zephyrine.id)
    everything = b"".join(path.read_bytes() for path in store.folder.rglob("*") if path.is_file())
    assert [trace for trace in (b"Zephyrine", b"fizzgig") if trace in everything] == []
    assert pupils.add(store, school_class.id, "New").id > zephyrine.id
