"""The screen where a pupil tries things on, buys them and wears them."""

from typing import Any

from trainer.errors import Refusal
from trainer.games.registry import GAME_KEYS
from trainer.play.rewards import purse
from trainer.play.rewards.catalogue import SLOTS, THINGS, Thing
from trainer.play.rewards.figures import Figure
from trainer.play.rewards.purse import Purse
from trainer.play.rewards.rivals import RIVALS
from trainer.ui.places import PupilScreen
from trainer.ui.screen import NOT_UNDERSTOOD, action
from trainer.ui.session import PupilSession

RIVALS_SHELF = "rivals"


def standing(thing: Thing, own: Purse) -> str:
    """One of "worn", "owned", "secret", "affordable" and "dear"."""
    if thing.key in own.owned:
        return "worn" if own.worn.get(thing.slot) == thing.key else "owned"
    if own.earned < thing.revealed_at:
        return "secret"
    return "affordable" if thing.price <= own.balance else "dear"


def can_buy_something(own: Purse) -> bool:
    return any(standing(thing, own) == "affordable" for thing in THINGS.values())


class DressingScreen(PupilScreen):
    template = "wardrobe/dressing.html"
    title = "My pawn"

    def __init__(self, session: PupilSession, after: str = "") -> None:
        """`after` is the game that the pupil came from, to go back to."""
        super().__init__(session)
        self._game = after if after in GAME_KEYS else ""
        self._shelf = next(iter(SLOTS))
        self._picked: Thing | None = None
        self._just_bought = False

    def context(self) -> dict[str, Any]:
        own, picked, animal = self._purse(), self._picked, self.session.pupil.animal
        standings = {key: standing(thing, own) for key, thing in THINGS.items()}
        trying = {picked.slot: picked.key} if picked and standings[picked.key] != "secret" else {}
        return super().context() | {
            "own": own,
            "slots": SLOTS,
            "shelf": self._shelf,
            "things": list(THINGS.values()),
            "standings": standings,
            "picked": picked,
            "just_bought": self._just_bought,
            "figure": Figure.dressed(animal, {**own.worn, **trying}),
            "wearing": lambda key: Figure(animal, (key,)),
            "rivals": [Figure(key) for key in RIVALS],
            "game": self.session.offered.get(self._game),
        }

    @action
    def show_shelf(self, shelf: str) -> None:
        if shelf not in (*SLOTS, RIVALS_SHELF):
            raise Refusal(NOT_UNDERSTOOD)
        self._shelf, self._picked, self._just_bought = shelf, None, False

    @action
    def try_on(self, thing: str) -> None:
        """A thing that is already theirs stays on."""
        self._picked, self._just_bought = _named(thing), False
        if standing(self._picked, self._purse()) == "owned":
            purse.wear(self.session.store, self.session.pupil.id, self._picked.slot, thing)

    @action
    def buy(self, thing: str) -> None:
        store, me, wanted = self.session.store, self.session.pupil.id, _named(thing)
        with store.write():
            if standing(wanted, self._purse()) == "secret":
                raise Refusal("That one is still a secret.")
            purse.buy(store, me, wanted.key, wanted.price)
            purse.wear(store, me, wanted.slot, wanted.key)
        self._picked, self._just_bought = wanted, True

    @action
    def take_off(self, thing: str) -> None:
        unwanted = _named(thing)
        if standing(unwanted, self._purse()) == "worn":
            purse.take_off(self.session.store, self.session.pupil.id, unwanted.slot)
        self._picked, self._just_bought = None, False

    @action
    def back_to_game(self) -> None:
        self.session.go("game", game=self._game)

    def _purse(self) -> Purse:
        return purse.of_pupil(self.session.store, self.session.pupil.id)


def _named(key: str) -> Thing:
    if key not in THINGS:
        raise Refusal(NOT_UNDERSTOOD)
    return THINGS[key]
