"""The demo: an invented class, kept in a database of its own."""

from trainer.store import Store
from trainer.store.people import classes, pupils, teachers
from trainer.store.people.classes import SchoolClass
from trainer.store.people.pupils import Pupil
from trainer.store.people.teachers import Teacher

CLASS_NAME = "Demo class"
# Trees for family names, so that nobody takes these for real children.
GIVEN = """Ada Ben Cleo Dev Elsa Finn Gita Hugo Isla Jonah Kira Leo Mina Noor Omar Pia Quinn Rosa
Sami Tess Umar Vera Wren Xavi Yara Zed Amir Bea Cai Dara""".split()  # noqa: SIM905
FAMILY = ("Acorn", "Birch", "Cedar", "Elm", "Hazel", "Larch", "Maple", "Rowan", "Spruce", "Willow")


def ensure_demo(store: Store) -> tuple[Teacher, SchoolClass, list[Pupil]]:
    with store.write():
        teacher = teachers.first(store)
        made = classes.of_teacher(store, teacher.id)
        school_class = min(made, key=lambda one: one.id) if made else _invent(store, teacher)
        return teacher, school_class, pupils.of_class(store, school_class.id, archived=True)[:30]


def _invent(store: Store, teacher: Teacher) -> SchoolClass:
    school_class = classes.create(store, teacher.id, CLASS_NAME)
    classes.change_settings(store, school_class.id, pictures=False, own_tables=True)
    for number, given in enumerate(GIVEN):
        animal = pupils.ANIMALS[number % len(pupils.ANIMALS)]
        family = FAMILY[number % len(FAMILY)]
        pupils.add(store, school_class.id, given, family, f"demo-{number + 1}", animal=animal)
    # Only the first start needs the drills' word lists for this.
    from trainer.play.demo.demo_history import simulate

    simulate(store, school_class, pupils.of_class(store, school_class.id))
    return classes.get(store, school_class.id) or school_class
