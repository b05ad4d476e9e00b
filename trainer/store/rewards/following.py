"""Keeps earnings in step when answers move to another pupil, or a file is taken out again."""

import time
from collections import Counter
from collections.abc import Iterable
from typing import Protocol

from sqlalchemy import delete, select

from trainer.store.database import Store
from trainer.store.rewards import earnings, goals
from trainer.store.rewards.earnings import CARDS, MATCH, Stint
from trainer.store.tables import rewards
from trainer.store.tables.matches import matches

_PAID_WITHIN = 60  # seconds of a stint's last answer
_LATELY = 14 * 24 * 3600


class Moved(Protocol):
    @property
    def pupil_id(self) -> int: ...
    @property
    def at(self) -> float: ...
    @property
    def activity(self) -> str: ...
    @property
    def sitting_id(self) -> str | None: ...
    @property
    def match_id(self) -> int | None: ...


def hand_over(store: Store, answers: Iterable[Moved], taker: int) -> None:
    """Each answer takes its share of what its stint paid. What was bought or found stays."""
    moved = [one for one in answers if one.pupil_id != taker]
    for giver in {one.pupil_id for one in moved}:
        held = {one.stint: one for one in earnings.of_pupil(store, giver)}
        tags = Counter(_tag(store, one, held.values()) for one in moved if one.pupil_id == giver)
        for tag in tags.keys() & held.keys():
            kept, given = _split(held[tag], tags[tag])
            if theirs := earnings.get(store, taker, tag):
                given = _joined(theirs, given)
            earnings.put(store, giver, [kept])
            earnings.put(store, taker, [given])


def _tag(store: Store, one: Moved, held: Iterable[Stint]) -> str:
    if one.sitting_id:
        return earnings.sitting_tag(one.sitting_id)
    if one.match_id:
        with store.read() as connection:
            created = connection.scalar(select(matches.c.created_at).filter_by(id=one.match_id))
        if created:
            return earnings.match_tag(one.match_id, created)
    # A card, or a game that came in a file, is known only by when it was played.
    during = (
        stint.stint
        for stint in held
        if stint.kind in (MATCH, CARDS)
        and stint.activity == one.activity
        and stint.began_at - 1 <= one.at <= stint.at + _PAID_WITHIN
    )
    return next(during, "")


def _split(whole: Stint, answers: int) -> tuple[Stint, Stint]:
    """Both are dated later than the whole, so that loading its file again changes nothing."""
    share = min(answers / max(whole.answers, 1), 1)
    whole = whole._replace(at=whole.at + 0.01)
    given = whole._replace(
        answers=round(whole.answers * share),
        mended=round(whole.mended * share),
        tokens=round(whole.tokens * share),
    )
    kept = whole._replace(
        answers=whole.answers - given.answers,
        mended=whole.mended - given.mended,
        tokens=whole.tokens - given.tokens,
    )
    if share > 0.5:
        return kept._replace(finished=False, sticker=""), given
    return kept, given._replace(finished=False, sticker="")


def _joined(one: Stint, other: Stint) -> Stint:
    return one._replace(
        at=max(one.at, other.at) + 0.01,
        answers=one.answers + other.answers,
        mended=one.mended + other.mended,
        tokens=one.tokens + other.tokens,
        finished=one.finished or other.finished,
        sticker=one.sticker or other.sticker,
    )


def for_the_goal(from_files: Iterable[Stint]) -> int:
    """Homework helps the class's goal, but a year's work at home does not fill it at a stroke."""
    return sum(one.tokens for one in from_files if one.at > time.time() - _LATELY)


def forget_files(store: Store, pupil_id: int) -> None:
    with store.write() as connection:
        from_files = [one for one in earnings.of_pupil(store, pupil_id) if one.at_home]
        goals.add(store, pupil_id, -for_the_goal(from_files))
        for table in (rewards.earnings, rewards.purchases, rewards.outfits, rewards.discoveries):
            connection.execute(delete(table).filter_by(pupil_id=pupil_id, at_home=True))
        bought = select(rewards.purchases.c.thing).filter_by(pupil_id=pupil_id)
        worn = delete(rewards.outfits).filter_by(pupil_id=pupil_id)
        connection.execute(worn.where(rewards.outfits.c.thing.not_in(bought)))
