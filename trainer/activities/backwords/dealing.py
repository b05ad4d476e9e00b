"""Shuffling the cards into a setup, and laying a setup out on the table."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain
from random import Random

from trainer import words
from trainer.activities.backwords.settings import Settings, settle
from trainer.activities.backwords.state import COLOURS, Decks, Position, T, TurnPhase, Word
from trainer.errors import Refusal
from trainer.games.core import Json, Seat, Setup

RULES_VERSION = 1
# More than a long game uses; the rest stay in the box and out of the database.
WORD_CARDS = 60
EXAM_CARDS = 60
EASY_CARDS = 30
OPTIONS = 4


def deal(seats: Sequence[Seat], options: Json, cards: Json, seed: int) -> Setup:
    settings = settle(seats, options)
    if not cards["words"] or any(len(card) != len(COLOURS) for card in cards["words"]):
        raise Refusal("BACKWORDS needs word cards with three words on each.")
    if len(cards["exams"]) < len(seats):
        raise Refusal("There are too few EXAM cards to give every seat one.")
    chance = Random(f"{seed}/deal")
    own_cards = cards.get("own_cards", 0)
    words = _shuffled(cards["words"], own_cards, chance)[: max(WORD_CARDS, own_cards)]
    decoys = _Decoys([section for card in cards["words"] for section in card], chance)
    trading = settings.level == "hard" and any(seat.handicap for seat in seats)
    dealt = {
        "words": [[{**part, "options": decoys.around(part)} for part in card] for card in words],
        "own_cards": own_cards,
        "exams": _shuffled(cards["exams"], cards.get("own_exams", 0), chance)[:EXAM_CARDS],
        "easy_exams": _shuffled(cards.get("easy_exams", []), 0, chance)[: EASY_CARDS * trading],
    }
    return Setup("backwords", RULES_VERSION, seed, tuple(seats), settings.to_json(), dealt)


def start(setup: Setup) -> Position:
    setup.require_rules_up_to(RULES_VERSION)
    cards, count = setup.cards, len(setup.seats)
    settings = Settings.from_json(setup.settings)
    sections = [part for card in cards["words"] for part in card]
    exams = [*cards["exams"], *cards["easy_exams"]]
    decks = Decks(
        words=tuple(tuple(_word(_fit(part, sections)) for part in card) for card in cards["words"]),
        exams=tuple(_word(_fit(card, exams)) for card in exams),
        own_cards=cards["own_cards"],
        first_easy=len(cards["exams"]),
    )
    return Position(
        seats=tuple(setup.seats),
        settings=settings,
        seed=setup.seed,
        decks=decks,
        pawns=(0,) * count,
        hands=tuple((card,) for card in range(count)),
        word_deck=tuple(range(len(decks.words))),
        exam_deck=tuple(range(count, decks.first_easy)),
        easy_deck=tuple(range(decks.first_easy, len(decks.exams))),
        next_member=(0,) * count,
        turn=settings.first,
        steps=(TurnPhase("roll", settings.first),),
    )


def _fit(card: Json, deck: Sequence[Json]) -> Json:
    """An older release may have dealt a word that is now never reversed. Another stands in.

    A palindrome stands in for a palindrome, so that the log replays as it was played.
    """
    spare = (each for each in reversed(deck) if _is_palindrome(each) == _is_palindrome(card))
    fit = (each for each in chain([card], spare) if words.is_reversible(each["word"]))
    return next(fit, card)


def _is_palindrome(card: Json) -> bool:
    return bool(card["word"] == card["word"][::-1])


def _word(data: Json) -> Word:
    return Word(
        word=data["word"],
        spelling=data["spelling"],
        respelling=data["respelling"],
        phones=tuple(data["phones"]),
        clue=data.get("clue", ""),
        options=tuple(data.get("options", ())),
        said=tuple(data.get("said", ())),
    )


def _shuffled(cards: Sequence[T], own: int, chance: Random) -> list[T]:
    """The teacher's cards stay on top."""
    return [*chance.sample(cards[:own], own), *chance.sample(cards[own:], len(cards) - own)]


class _Decoys:
    """Wrong options that fit the clue where the deck has any, so that only listening will do."""

    def __init__(self, sections: list[Json], chance: Random) -> None:
        self._sections = sections
        self._chance = chance
        self._by_clue: dict[str, list[Json]] = defaultdict(list)
        for section in sections:
            self._by_clue[section["clue"]].append(section)

    def around(self, section: Json) -> list[str]:
        picked = {tuple(section["phones"]): section["word"]}
        for pool in (self._by_clue[section["clue"]], self._sections):
            if len(picked) == OPTIONS:
                break
            few = self._chance.sample(pool, min(len(pool), 3 * OPTIONS))
            for other in sorted(few, key=lambda o: abs(len(o["word"]) - len(section["word"]))):
                if len(picked) < OPTIONS and other["word"] not in picked.values():
                    picked.setdefault(tuple(other["phones"]), other["word"])
        return self._chance.sample(list(picked.values()), len(picked))
