"""Her own name, and inviting another teacher, who will see only classes of her own."""

from ipywidgets import Widget

from trainer.store import teachers
from trainer.store.invitations import invitation_path
from trainer.ui.teacher.desk import Desk, fill, row, stack, text
from trainer.ui.teacher.forms import columns, field, section, subpage, then
from trainer.ui.teacher.pupils.ways import to_class


def page(desk: Desk) -> Widget:
    own_name = field("Your name", desk.teacher.name)
    name = field("Their name", hint="As they will type it to sign in")
    invitation = stack()

    def rename() -> None:
        teachers.rename(desk.store, desk.teacher.id, own_name.value)
        then(desk, "Your name is saved.", "pupils", view="teachers")

    def invite() -> None:
        # Only ever for an account made here and now: a link to an old one would hand it over.
        added = teachers.add(desk.store, name.value)
        own_address = desk.request.own_address if desk.request else "/"
        link = (desk.room_address or own_address) + invitation_path(desk.store, added)
        fill(invitation, text("teacher/pupils/invitation.html", name=added.name, link=link))
        name.value = ""

    others = [one.name for one in teachers.everyone(desk.store) if one.id != desk.teacher.id]
    you = section(
        "You",
        "Once there are several teachers, each signs in with a name as well as a password.",
        row(own_name, desk.button("Save name", rename)),
    )
    new = section(
        "Add another teacher",
        "Each teacher sees only her own classes and words."
        + (f" Here already: {', '.join(others)}." if others else ""),
        row(name, desk.button("Add teacher", invite, primary=True)),
        invitation,
    )
    return subpage(desk, "Teachers", to_class(desk), columns(you, new))
