"""The teacher's own name, and inviting another, who will see only their own classes."""

from ipywidgets import Widget

from trainer.store.people import teachers
from trainer.store.signing_in.invitations import invitation_path
from trainer.ui.teacher.forms import columns, field, section, subpage, then
from trainer.ui.teacher.pupils.ways import to_class
from trainer.ui.teacher.session import TeacherSession, fill, row, stack, text


def page(session: TeacherSession) -> Widget:
    own_name = field("Your name", session.teacher.name)
    name = field("Their name", hint="As they will type it to sign in")
    invitation = stack()

    def rename() -> None:
        teachers.rename(session.store, session.teacher.id, own_name.value)
        then(session, "Your name is saved.", "pupils", view="teachers")

    def invite() -> None:
        # Only ever for an account made here and now: a link to an old one would hand it over.
        added = teachers.add(session.store, name.value)
        own_address = session.request.own_address if session.request else "/"
        link = (session.room_address or own_address) + invitation_path(session.store, added)
        fill(invitation, text("teacher/pupils/invitation.html", name=added.name, link=link))
        name.value = ""

    others = [one.name for one in teachers.everyone(session.store) if one.id != session.teacher.id]
    you = section(
        "You",
        "Once there are several teachers, each signs in with a name as well as a password.",
        row(own_name, session.button("Save name", rename)),
    )
    new = section(
        "Add another teacher",
        "Each teacher sees only their own classes and words."
        + (f" Here already: {', '.join(others)}." if others else ""),
        row(name, session.button("Add teacher", invite, primary=True)),
        invitation,
    )
    return subpage(session, "Teachers", to_class(session), columns(you, new))
