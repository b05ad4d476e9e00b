"""A class's name and settings. Each change is saved as it is made."""

from functools import partial
from zoneinfo import available_timezones

from ipywidgets import Widget

from trainer.drills.catalogue import DRILLS
from trainer.errors import Refusal
from trainer.play.work import sealed
from trainer.store.people import classes
from trainer.store.people.settings import BANDS
from trainer.store.rewards import goals
from trainer.ui.effects import Notice
from trainer.ui.teacher.forms import columns, field, menu, section, subpage, then, tick
from trainer.ui.teacher.pupils.ways import to_class
from trainer.ui.teacher.session import TeacherSession, row, stack
from trainer.words import fitness

AGES = [(band.replace("-", " to "), band) for band in BANDS]
ACCENTS = [("American", "us"), ("British", "uk")]
LONGEST_TREAT = 60
_SWITCHES = {
    "pictures": "Pupils tap three pictures to sign in (if not, their name is enough)",
    "own_tables": "Pupils may start tables with their classmates",
    "names_count": "Days, months, places and first names count as answers",
    "muted": "No sound on any device: every question comes in print",
    "reversed_print_for_youngest": "Show reversed print even at ages 5 to 7",
}
if _MIXED := [drill.title for drill in DRILLS.values() if drill.optional_skills]:
    _SWITCHES["reversed_forms"] = f"Backwards questions in {' and '.join(_MIXED)}"


def page(session: TeacherSession) -> Widget:
    school_class = session.school_class
    now = school_class.settings
    name = field("Class name", school_class.name)
    zones = sorted(zone for zone in available_timezones() if "/" in zone and "Etc/" not in zone)
    places = [("This computer's", ""), *((zone.replace("_", " "), zone) for zone in zones)]
    menus = {
        "band": menu("Ages", AGES, now.band),
        "accent": menu("Accent", ACCENTS, now.accent),
        "time_zone": menu("Time zone for dates", places, now.time_zone),
    }
    switches = {key: tick(label, getattr(now, key)) for key, label in _SWITCHES.items()}

    def save(key: str, widget: Widget) -> Notice:
        own_class = session.own_class(school_class.id)
        classes.change_settings(session.store, own_class.id, **{key: widget.value})
        return Notice("Saved.")

    switch = tick("Pupils earn rewards", now.rewards)
    treat = field("Treat", goals.of_class(session.store, school_class.id).treat, "Extra story time")

    def name_treat() -> Notice:
        own_class = session.own_class(school_class.id)
        goals.name_treat(session.store, own_class.id, _as_treat(treat.value))
        return Notice("Saved.")

    def rename() -> None:
        classes.rename(session.store, session.own_class(school_class.id), name.value)
        then(session, "The class is renamed.", "pupils", view="settings")

    for key, widget in (menus | switches | {"rewards": switch}).items():
        session.on_change(widget, partial(save, key, widget))
    about = section(
        "The class",
        "Questions are right in this accent. A pupil’s own word may be right in either.",
        row(name, session.button("Rename", rename)),
        row(menus["band"], menus["accent"]),
        menus["time_zone"],
    )
    room = section(
        "In the room", "Changes are saved at once.", stack(*switches.values(), look="ticks")
    )
    rewards = section(
        "Rewards",
        "Tokens, things to wear, stickers, discoveries, rivals and the class goal. "
        "Turning them off loses nothing. The projector shows the goal, with its treat.",
        stack(switch, look="ticks"),
        row(treat, session.button("Save the treat", name_treat)),
    )
    ending = section(
        "When the year is over",
        "Erase the class, with its pupils and all their answers.",
        row(session.button("Delete this class…", partial(_ask_to_delete, session))),
    )
    return subpage(
        session,
        "Class settings",
        to_class(session),
        columns(stack(about, rewards), stack(room, ending)),
    )


def _as_treat(typed: str) -> str:
    treat = " ".join(typed.split())
    if len(treat) > LONGEST_TREAT:
        raise Refusal(f"A treat can have at most {LONGEST_TREAT} characters, to fit the projector.")
    if fitness.is_rude(treat):
        raise Refusal("That treat has a word that cannot go on the projector. Try other words.")
    return sealed.fitted(treat, LONGEST_TREAT)


def _ask_to_delete(session: TeacherSession) -> None:
    session.open_tab("pupils", view="delete_class")
