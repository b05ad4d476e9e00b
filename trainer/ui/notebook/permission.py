"""Who may run a notebook. It is code with the server's rights, so it can read every class."""

from trainer.errors import Refusal
from trainer.store import Store
from trainer.store.people import teachers
from trainer.ui.request import PageRequest

NOT_ALLOWED = (
    "Notebooks are switched off on this shared server, because a notebook can read every "
    "teacher’s classes. Whoever runs it can switch them on with --allow-notebooks."
)


def may_run(store: Store, request: PageRequest | None) -> bool:
    if request is None or request.allows_notebooks:
        return True
    return not request.behind_proxy and len(teachers.everyone(store)) == 1


def check_may_run(store: Store, request: PageRequest | None) -> None:
    if not may_run(store, request):
        raise Refusal(NOT_ALLOWED)


def may_add(store: Store, request: PageRequest | None) -> bool:
    """The demo's teacher has not signed in."""
    return may_run(store, request) and not (request and request.demo)
