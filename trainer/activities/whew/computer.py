"""Computer players. Each knows only its own view, and the words that a child would."""

from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from trainer.activities.whew.asking import kind_seen
from trainer.games.core import Json, Move, Plan, Strength
from trainer.words import familiar


@dataclass(frozen=True)
class Wits:
    level: int  # of the hardest words it knows
    slowness: float  # its thinking time, as a share of the pupil's
    passes: float
    misses: float
    notices: float  # a repeat of a word on its own list


WITS: dict[Strength, Wits] = {
    "gentle": Wits(level=2, slowness=1.15, passes=0.18, misses=0.12, notices=0.5),
    "steady": Wits(level=3, slowness=0.9, passes=0.1, misses=0.07, notices=0.75),
    "sharp": Wits(level=4, slowness=0.65, passes=0.04, misses=0.03, notices=0.95),
}
QUICKEST_PACE, SLOWEST_PACE = 2.5, 20.0
SECONDS_TO_OPEN = 4.5  # the table is still watching the pawns hop
SECONDS_TO_ROLL = 2.5
SECONDS_TO_REACT = 1.0
HASTY_MISSES = 0.15  # more than usual
WORDS_WEIGHED = 5  # by a rival who is choosy


def plan(view: Json, strength: Strength, pace: float, chance: Random) -> Plan | None:
    seat, moves, wits = view["seat"], view["moves"], _with_habit(WITS[strength], view.get("habit"))
    if "choose" in moves:
        colour = chance.choice(("green", "red"))
        return Plan(Move("choose", seat, data={"colour": colour}), SECONDS_TO_ROLL)
    if "roll" in moves:
        seconds = SECONDS_TO_OPEN if view["phase"] == "open" else SECONDS_TO_ROLL
        return Plan(Move("roll", seat), seconds)
    if "call" in moves and _has_latest_word(view) and chance.random() < wits.notices:
        return Plan(Move("call", seat), SECONDS_TO_REACT + chance.random())
    if "word" in moves:
        return _answer(view, wits, min(max(pace, QUICKEST_PACE), SLOWEST_PACE), chance)
    return None


def _with_habit(wits: Wits, habit: str | None) -> Wits:
    stumped = wits.passes + wits.misses
    match habit:
        case "careful":
            return replace(wits, passes=stumped, misses=0)
        case "bold":
            return replace(wits, passes=0, misses=stumped)
        case "hasty":
            return replace(wits, misses=wits.misses + HASTY_MISSES)
    return wits


def _has_latest_word(view: Json) -> bool:
    latest, seat = view["latest"], view["seat"]
    mine = [line["word"] for line in view["seats"][seat]["list"]]
    before = mine[:-1] if latest["seat"] == seat else mine
    return latest["word"] in (view["card"]["word"], *before)


def _answer(view: Json, wits: Wits, pace: float, chance: Random) -> Plan:
    seat = view["seat"]
    member = view["seats"][seat]["member"]
    thinking = pace * wits.slowness * chance.uniform(0.55, 1.45)
    # Classmates practising are actions too; they must not restart its thinking.
    seconds = max(thinking - (view["now"] - view["handed_at"]), 0.2)
    if any(event["kind"] == "miss" for event in view["events"]):
        seconds = max(seconds, thinking / 3)
    word = _think_of_a_word(view, wits, chance)
    if word is None:
        locked_for = view["pass_opens_at"] - view["now"]
        return Plan(Move("pass", seat, member), max(seconds, locked_for + 0.1))
    return Plan(Move("word", seat, member, {"text": word}), seconds)


def _think_of_a_word(view: Json, wits: Wits, chance: Random) -> str | None:
    card, luck = view["card"], chance.random()
    kind = kind_seen(view)
    if luck < wits.passes:
        return None
    if luck < wits.passes + wits.misses:
        options, right = kind.options(chance)
        return options[right - 1] if len(options) > 1 else None
    seen = {card["word"], *(line["word"] for seat in view["seats"] for line in seat["list"])}
    if view["latest"]:
        seen.add(view["latest"]["word"])
    fresh = (match for match in kind.answers(wits.level, chance) if match not in seen)
    if view.get("habit") == "wordy":
        return max(islice(fresh, WORDS_WEIGHED), key=len, default=None)
    if view.get("habit") == "kind":
        return max(islice(fresh, WORDS_WEIGHED), key=_hardness, default=None)
    return next(fresh, None)


def _hardness(word: str) -> int:
    return familiar.level(word) or familiar.TOP_LEVEL
