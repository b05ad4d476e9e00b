"""Pays for a match: the time round each sign that a pupil is taking part, win or lose."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from trainer.games.match import PLAYED_FOR, Match
from trainer.play.rewards import album, earning
from trainer.play.rewards.stickers import next_sticker
from trainer.store import Store
from trainer.store.changes import pupil_topic
from trainer.store.people.pupils import Pupil
from trainer.store.record import attempts
from trainer.store.record.attempts import Attempt
from trainer.store.record.matches import LogLine, SavedMatch
from trainer.store.rewards import earnings

EVERY_SECONDS = 20  # of match time, so that a table seldom does this and leaving loses little
REACH = 90.0  # seconds either side of a sign: about as long as a turn takes to come round
REACH_OF_AN_ANSWER = 240.0  # how long it speaks for a pupil who then passes, or is beaten
TOKENS_FOR_A_STICKER = 5  # so that ending a game at once is no way to get one

Answered = Sequence[tuple[float, Attempt]]  # each at its match time


def follow(
    store: Store,
    saved: SavedMatch,
    match: Match,
    log: Sequence[LogLine],
    pupils: Mapping[tuple[int, int], Pupil],
) -> None:
    """Call it as each line joins the log, in the same transaction."""
    if saved.recorded and (match.outcome or _is_time(log)):
        found = attempts.several(store, [one for line in log for one in line.attempt_ids])
        standing = {one.id: one for one in found}
        answered = [
            (line.action.at, standing[one])
            for line in log
            for one in line.attempt_ids
            if one in standing
        ]
        seat_of = {one.id: seat for (seat, _), one in pupils.items() if one.kind != "guest"}
        for pupil_id in seat_of:
            _pay(store, saved, match, log, answered, pupil_id, seat_of)


def _is_time(log: Sequence[LogLine]) -> bool:
    *earlier, last = log
    if last.attempt_ids and not any(line.attempt_ids for line in earlier):
        return True  # before the record grows, for the welcome's sake
    return bool(earlier) and (
        last.action.at // EVERY_SECONDS > earlier[-1].action.at // EVERY_SECONDS
    )


def _pay(
    store: Store,
    saved: SavedMatch,
    match: Match,
    log: Sequence[LogLine],
    answered: Answered,
    pupil_id: int,
    seat_of: Mapping[int, int],
) -> None:
    seat = seat_of[pupil_id]
    times = [at for at, one in answered if one.pupil_id == pupil_id]
    made = [one for _, one in answered if one.pupil_id == pupil_id]
    trying = earning.tried(store, pupil_id, made)
    own = [at for at, one in zip(times, made, strict=True) if one.correct is not None]
    others = [(at, one) for at, one in answered if one.correct and one.pupil_id != pupil_id]
    signs = [*own, *(at for at, one in others if seat_of.get(one.pupil_id) == seat)]
    passes = (at for at, one in zip(times, made, strict=True) if one.correct is None)
    signs += [at for at in passes if _any_near(own, at, REACH_OF_AN_ANSWER)]
    if match.game.giving_up:
        signs += _moves_in_a_race(log, seat, match.game.giving_up, own, [at for at, _ in others])
    meant = sorted(at for at in signs if trying[bisect_right(times, at)])
    tokens = round(_seconds_round(meant, match.at) / 60 * earning.GAME_RATE)

    tag = earnings.match_tag(saved.id, saved.created_at)
    before = earnings.get(store, pupil_id, tag)
    sticker = before.sticker if before else ""
    if match.outcome and not sticker and tokens >= TOKENS_FOR_A_STICKER:
        sticker = next_sticker(album.stickers(store, pupil_id), Random(f"{tag}/{pupil_id}"))
        store.announce(pupil_topic(pupil_id))
    stint = earning.stint_of(tag, earnings.MATCH, saved.game, made, trying[1:], tokens)
    earning.pay(store, pupil_id, stint._replace(finished=bool(sticker), sticker=sticker))


def _moves_in_a_race(
    log: Sequence[LogLine], seat: int, giving_up: str, own: list[float], others: list[float]
) -> Iterator[float]:
    """A pupil who is beaten to a word leaves no answer, so their other moves speak for them."""
    moves = [
        line.action
        for line in log
        if line.action.seat == seat and not line.attempt_ids and PLAYED_FOR not in line.action.data
    ]
    gave_up = [one.at for one in moves if one.kind == giving_up]
    for at in (one.at for one in moves if one.kind != giving_up):
        beaten = _any_near(others, at, REACH) and not _any_near(gave_up, at, REACH)
        if beaten or _any_near(own, at, REACH_OF_AN_ANSWER):
            yield at


def _any_near(times: Sequence[float], at: float, reach: float) -> bool:
    return bisect_right(times, at - reach) < bisect_right(times, at + reach)


def _seconds_round(signs: Sequence[float], now: float) -> float:
    seconds = paid_until = 0.0
    for at in signs:
        until = min(at + REACH, now)
        seconds += until - max(at - REACH, paid_until)
        paid_until = until
    return seconds
