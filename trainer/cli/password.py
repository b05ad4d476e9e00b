import sys
from typing import TYPE_CHECKING

import click

from trainer.errors import Refusal

if TYPE_CHECKING:
    from trainer.store import Store
    from trainer.store.people.teachers import Teacher


@click.command("password")
@click.option("--teacher", "name", metavar="NAME", help="Whose, if there are several teachers.")
def command(name: str | None) -> None:
    """Reset a teacher's forgotten password. It works while the trainer is running."""
    from trainer.server import passwords
    from trainer.store import open_store
    from trainer.store.people import teachers

    store = open_store()
    teacher = _whose(store, name)
    teachers.set_password_hash(store, teacher.id, passwords.hashed(_new_password()))
    click.echo("The password is changed, and the teacher is signed out everywhere.")


def _whose(store: "Store", name: str | None) -> "Teacher":
    from trainer.store.people import teachers

    first, everyone = teachers.first(store), teachers.everyone(store)
    if name is None and len(everyone) == 1:
        return first
    if name is not None and (teacher := teachers.named(store, name)):
        return teacher
    raise Refusal(f"Say whose with --teacher: {', '.join(one.name for one in everyone)}.")


def _new_password() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    return str(click.prompt("New password", hide_input=True, confirmation_prompt="Once more"))
