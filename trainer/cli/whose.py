"""Which teacher's class or deck a command means."""

from collections.abc import Callable
from typing import TypeVar

import click

from trainer.errors import Refusal
from trainer.store import Store
from trainer.store.people import teachers
from trainer.store.people.teachers import Teacher

Thing = TypeVar("Thing")

teacher_option = click.option(
    "--teacher", metavar="NAME", help="Whose it is, if several teachers use this trainer."
)


def find(
    store: Store, name: str, teacher: str | None, named: Callable[[Store, int, str], Thing | None]
) -> tuple[Teacher, Thing | None]:
    """The one thing of that name and its teacher. If there is none, whose it would be."""
    first = teachers.first(store)
    among = teachers.everyone(store)
    if teacher is not None:
        chosen = teachers.named(store, teacher)
        if chosen is None:
            there = ", ".join(one.name for one in among)
            raise Refusal(f'There is no teacher called "{teacher}". The teachers are: {there}.')
        first, among = chosen, [chosen]
    found = [(one, thing) for one in among if (thing := named(store, one.id, name))]
    if len(found) > 1:
        owners = " and ".join(one.name for one, _ in found)
        raise Refusal(f'{owners} each have a "{name}". Say whose with --teacher.')
    return found[0] if found else (first, None)
