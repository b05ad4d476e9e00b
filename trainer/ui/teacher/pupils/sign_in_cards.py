"""A card for each pupil: where to go, the class's code, their three pictures and its number."""

import textwrap
from collections.abc import Sequence

import segno
from markupsafe import Markup

from trainer.errors import Refusal
from trainer.store import Store
from trainer.store.people.classes import SchoolClass
from trainer.store.people.pupils import PICTURES, Pupil
from trainer.store.signing_in import card_numbers
from trainer.ui.effects import Print
from trainer.ui.rendering import render
from trainer.ui.teacher.naming import in_order


def sign_in_cards(
    store: Store, school_class: SchoolClass, pupils: Sequence[Pupil], address: str
) -> Print:
    """`address` is empty unless other devices can reach the trainer."""
    if not pupils:
        raise Refusal("There is nobody to print a card for yet. Add your pupils first.")
    with store.write():
        numbers = {pupil.id: card_numbers.of_pupil(store, pupil) for pupil in pupils}
    html = render(
        "paper/sign_in_cards.html",
        school_class=school_class,
        pupils=in_order(pupils),
        pictures=PICTURES,
        address=address.removeprefix("http://").rstrip("/"),
        numbers={key: in_fives(number) for key, number in numbers.items()},
        qr_codes={key: address and _qr_code(f"{address}join/{n}") for key, n in numbers.items()},
    )
    return Print("Sign-in cards", html)


def in_fives(number: str) -> str:
    return " ".join(textwrap.wrap(number, 5))


def _qr_code(link: str) -> Markup:
    code = segno.make(link, error="m")
    return Markup(code.svg_inline(omitsize=True, border=0, title="Scan to sign in"))
