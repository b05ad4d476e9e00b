"""Rewards in a progress file. Each row has a key and a rule for which of two copies stands."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, NamedTuple, TypeVar

from msgspec import Meta, Struct

from trainer.play.rewards import welcome
from trainer.play.rewards.stickers import STICKERS
from trainer.play.work.sealed import Moment, matching, milliseconds, printable
from trainer.store import Store
from trainer.store.people.pupils import tell_screens
from trainer.store.rewards import belongings, earnings, following, goals
from trainer.store.rewards.belongings import Bought, Found, Worn
from trainer.store.rewards.earnings import WELCOME, Stint

MAX_STINTS, MAX_THINGS, _MOST = 5_000, 1_000, 10_000
_MOST_WELCOME = welcome.MOST

_Tag = Annotated[str, matching("[0-9a-f]{12}")]
_Key = Annotated[str, matching("[a-z0-9_-]{0,40}")]
_Count = Annotated[int, Meta(ge=0, le=_MOST)]
_Row = TypeVar("_Row", bound=tuple[Any, ...])


class _Earned(NamedTuple):
    stint: _Tag
    at: Moment
    began: Moment
    kind: _Key
    activity: _Key
    answers: _Count
    mended: _Count
    tokens: _Count
    finished: Annotated[int, Meta(ge=0, le=1)]
    sticker: Annotated[str, printable(8)]


class _Bought(NamedTuple):
    thing: _Key
    at: Moment
    price: _Count


class _Worn(NamedTuple):
    slot: _Key
    at: Moment
    thing: _Key


class _Found(NamedTuple):
    discovery: _Key
    at: Moment
    stint: _Tag


class Rewards(Struct, frozen=True):
    welcome: Annotated[int, Meta(ge=0, le=_MOST_WELCOME)] = 0
    earned: Annotated[list[_Earned], Meta(max_length=MAX_STINTS)] = []
    bought: Annotated[list[_Bought], Meta(max_length=MAX_THINGS)] = []
    worn: Annotated[list[_Worn], Meta(max_length=MAX_THINGS)] = []
    found: Annotated[list[_Found], Meta(max_length=MAX_THINGS)] = []


def of_pupil(store: Store, pupil_id: int) -> Rewards:
    welcomed = earnings.totals(store, pupil_id)[1]
    stints = [one for one in earnings.of_pupil(store, pupil_id) if one.kind != WELCOME]
    bought = belongings.of_pupil(store, pupil_id, Bought)
    worn = belongings.of_pupil(store, pupil_id, Worn)
    found = belongings.of_pupil(store, pupil_id, Found)
    return Rewards(
        welcome.of_record(store, pupil_id) if welcomed is None else welcomed,
        sorted(map(_as_earned, stints[-MAX_STINTS:])),
        sorted(_Bought(one.thing, milliseconds(one.at), one.price) for one in bought)[:MAX_THINGS],
        sorted(_Worn(one.slot, milliseconds(one.at), one.thing) for one in worn)[:MAX_THINGS],
        sorted(_Found(f.discovery, milliseconds(f.at), f.stint) for f in found)[:MAX_THINGS],
    )


def _as_earned(one: Stint) -> _Earned:
    answers, mended, tokens = (min(n, _MOST) for n in (one.answers, one.mended, one.tokens))
    when = milliseconds(one.at), milliseconds(one.began_at)
    return _Earned(
        one.stint, *when, one.kind, one.activity, answers, mended, tokens, int(one.finished),
        one.sticker,
    )  # fmt: skip


def _as_stint(one: _Earned, at_home: bool) -> Stint:
    return Stint(
        one.stint, one.kind, one.activity, one.began / 1000, one.at / 1000, one.answers,
        one.mended, one.tokens, bool(one.finished), one.sticker, at_home,
    )  # fmt: skip


def load(store: Store, pupil_id: int, given: Rewards) -> bool:
    """True if anything was new. Call it before the file's answers, which are not an old record."""
    welcome.write_down(store, pupil_id)
    held = of_pupil(store, pupil_id)
    if given.welcome > held.welcome:
        earnings.put(store, pupil_id, [welcome.as_stint(given.welcome)._replace(at_home=True)])
    _load_earnings(store, pupil_id, held, given)
    # What was bought or found here stays as it is, so that it is paid for once.
    own = {one.thing for one in belongings.of_pupil(store, pupil_id, Bought) if not one.at_home}
    bought = [one for one in _better(min, held.bought, given.bought) if one.thing not in own]
    belongings.put(store, pupil_id, [Bought(b.thing, b.price, b.at / 1000, True) for b in bought])
    owned = {"", *(one.thing for one in (*held.bought, *bought))}
    worn = _better(max, held.worn, (one for one in given.worn if one.thing in owned))
    belongings.put(store, pupil_id, [Worn(w.slot, w.thing, w.at / 1000, True) for w in worn])
    own = {one.discovery for one in belongings.of_pupil(store, pupil_id, Found) if not one.at_home}
    found = [one for one in _better(min, held.found, given.found) if one.discovery not in own]
    belongings.put(store, pupil_id, [Found(f.discovery, f.stint, f.at / 1000, True) for f in found])
    tell_screens(store, pupil_id)
    return of_pupil(store, pupil_id) != held


def _load_earnings(store: Store, pupil_id: int, held: Rewards, given: Rewards) -> None:
    fit = (
        one if one.sticker in STICKERS else one._replace(sticker="")
        for one in given.earned
        if one.kind != WELCOME
    )
    before = {one.stint: one for one in earnings.of_pupil(store, pupil_id)}
    new = [
        _as_stint(one, one.stint not in before or before[one.stint].at_home)
        for one in _better(max, held.earned, fit)
    ]
    earnings.put(store, pupil_id, new)
    replaced = [before[one.stint] for one in new if one.stint in before]
    goals.add(store, pupil_id, following.for_the_goal(new) - following.for_the_goal(replaced))


def _better(
    best: Callable[[_Row, _Row], _Row], held: Iterable[_Row], given: Iterable[_Row]
) -> list[_Row]:
    """The given rows that stand in place of those held. Each begins with its key and time."""
    before = {row[0]: row for row in held}
    after = dict(before)
    for row in given:
        after[row[0]] = best(after.get(row[0], row), row)
    return [row for key, row in after.items() if row != before.get(key)]
