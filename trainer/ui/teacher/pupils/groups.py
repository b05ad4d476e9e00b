"""Groups within a class, to assign work to and to filter reports by."""

from ipywidgets import Widget

from trainer.errors import Refusal
from trainer.store.people import classes, pupils
from trainer.store.people.classes import Group
from trainer.store.people.groups import save_group
from trainer.ui.rendering import plural
from trainer.ui.teacher.forms import columns, field, menu, section, subpage, then, tick
from trainer.ui.teacher.naming import labels
from trainer.ui.teacher.pupils.ways import to_class
from trainer.ui.teacher.session import TeacherSession, row, stack


def page(session: TeacherSession, group_id: int | None = None) -> Widget:
    store, class_id = session.store, session.school_class.id
    names = labels(pupils.of_class(store, class_id), session.school_class.settings.oldest)
    every = classes.groups_of(store, class_id, removed=True)
    groups = [group for group in every if not group.removed]
    chosen = next((group for group in groups if group.id == group_id), None)
    name = field("Group name", chosen.name if chosen else "", "Owls, Table 3")
    ticks = {key: tick(n, bool(chosen and key in chosen.pupil_ids)) for key, n in names.items()}
    gone = menu("Group", [(group.name, group.id) for group in every if group.removed])

    def save() -> None:
        members = [key for key, box in ticks.items() if box.value]
        if not members:
            raise Refusal("Tick the pupils who are in this group.")
        save_group(store, session.own_class(class_id).id, chosen, name.value, members)
        then(session, "The group is saved.", "pupils", view="groups")

    def remove() -> None:
        if chosen:
            classes.remove_group(store, session.own_class(class_id).id, chosen.id)
        said = "The group is removed. Its pupils keep any work set for it. You can bring it back."
        then(session, said, "pupils", view="groups")

    def bring_back() -> None:
        classes.remove_group(store, session.own_class(class_id).id, gone.value, removed=False)
        then(session, "The group is back.", "pupils", view="groups")

    def summary(group: Group) -> Widget:
        members = [label for key, label in names.items() if key in group.pupil_ids]
        change = session.button(
            "Change", lambda: session.open_tab("pupils", view="groups", group_id=group.id)
        )
        listed = f"{plural(len(members), 'pupil')}: {', '.join(members) or 'nobody yet'}."
        card = section(group.name, listed, change)
        card.add_class("side-by-side")
        return card

    buttons = [session.button("Save group", save, primary=True)]
    if chosen:
        buttons.append(session.button("Remove group", remove))
        buttons.append(session.button("Cancel", lambda: session.open_tab("pupils", view="groups")))
    editor = section(
        f"Change {chosen.name}" if chosen else "A new group",
        "A pupil can be in several groups."
        + (" Work set for this one goes to whoever is ticked." if chosen else ""),
        name,
        stack(*ticks.values(), look="ticks many"),
        row(*buttons),
    )
    none = section("No groups yet", "A group can be given its own work, and looked at on its own.")
    others = [*map(summary, groups)] or [none]
    if gone.options:
        note = "Work set for them stays under Assign, with who has done it."
        others.append(
            section("Removed groups", note, row(gone, session.button("Bring back", bring_back)))
        )
    return subpage(session, "Groups", to_class(session), columns(editor, stack(*others)))
