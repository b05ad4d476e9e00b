"""Computer players. They see a seat's view and nothing else, and work words out by ear."""

import re
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from trainer import words
from trainer.drills import bank
from trainer.drills.word_rules import WordRules
from trainer.games.core import Json, Move, Plan, Strength
from trainer.words import familiar
from trainer.words.phones import bare


@dataclass(frozen=True)
class Ability:
    solves: float  # the chance of working a word out
    slowness: float  # thinking time, as a multiple of the pupil's
    cunning: float  # the chance of weighing a move up, rather than just going forward


ABILITIES: dict[Strength, Ability] = {
    "gentle": Ability(solves=0.5, slowness=1.45, cunning=0.2),
    "steady": Ability(solves=0.7, slowness=1.1, cunning=0.7),
    "sharp": Ability(solves=0.9, slowness=0.8, cunning=1.0),
}
# Seconds for the moves that need no thought: long enough for a child to follow them.
BEATS = {"roll": 2.0, "move": 2.5, "give": 2.5, "present": 3.0, "choose_tester": 2.5, "begin": 2.0}
REVEAL_SECONDS = 2.0
GUIDE_SECONDS = 1.5  # time to read what the guide says
LISTENING_SECONDS = 3.0
# The letters that can spell each consonant sound; most have just their own.
CONSONANT_LETTERS = (
    {sound: sound.lower() for sound in "BDGLMNPRTV"}
    | {"F": "fp", "K": "ckqx", "S": "scx", "Z": "zsx", "ER": "r", "NG": "ng"}
    | {"CH": "ct", "SH": "sc", "ZH": "sz", "JH": "jgd", "TH": "t", "DH": "t"}
)
CARD_WORTH = 3  # in spaces
WILD_GUESSES = {"careful": 0.0, "hasty": 0.6, "bold": 1.0}  # the chance of one, when stumped
USUAL_WILD_GUESSES = 0.3
HASTY_SLIPS = 0.2  # the share of the words that it could solve and does not
SHORT_WORD = 4  # letters at most


def plan(view: Json, strength: Strength, pace: float, chance: Random) -> Plan | None:
    ability, moves = ABILITIES[strength], view["moves"]
    if "give_up" in moves:
        return _guess(view, ability, pace, chance)
    if "answer" in moves:
        return _answer(view, ability, pace, chance)
    kind = next((kind for kind in BEATS if kind in moves), None)
    if kind is None:
        return None
    data: Json = {}
    if kind == "move":
        data["direction"] = _direction(view, ability, chance)
    elif kind == "give":
        data["to"] = _receiver(view, ability, chance)
    elif kind == "choose_tester":
        data["tester"] = max(view["choices"], key=lambda seat: view["seats"][seat]["computer"])
    just_revealed = any(event["kind"] == "revealed" for event in view["events"])
    seconds = BEATS[kind] + REVEAL_SECONDS * just_revealed + GUIDE_SECONDS * view["guided"]
    return Plan(Move(kind, view["seat"], data=data), seconds)


def _direction(view: Json, ability: Ability, chance: Random) -> str:
    cards = view["seats"][view["seat"]]["cards"]

    def worth(place: Json) -> float:
        shed = min(cards, len(place["bumps"]))
        arrives = place["space"] == view["spaces"]
        return float(place["space"] + CARD_WORTH * (2 * shed + place["yellow"] / 2) + 99 * arrives)

    places = view["destinations"]
    thinking = chance.random() < ability.cunning and not view["guided"]
    return str((max(places, key=worth) if thinking else places[0])["direction"])


def _receiver(view: Json, ability: Ability, chance: Random) -> int:
    seats = view["seats"]
    team = seats[view["seat"]]["team"]
    rivals = [s for s in view["choices"] if team is None or seats[s]["team"] != team]
    rivals = chance.sample(rivals, len(rivals)) or view["choices"]
    if chance.random() >= ability.cunning:
        return int(rivals[0])
    return int(max(rivals, key=lambda s: seats[s]["space"] - CARD_WORTH * seats[s]["cards"]))


def _guess(view: Json, ability: Ability, pace: float, chance: Random) -> Plan:
    race, seat = view["race"], view["seat"]
    if view["guided"]:  # the word is the learner's to find
        return Plan(Move("give_up", seat), 1.0)
    thinking = max(LISTENING_SECONDS, pace * ability.slowness * chance.uniform(0.7, 1.3))
    seconds = race["opened"] + thinking - view["now"]
    if seconds <= 0:
        seconds = pace * chance.uniform(0.1, 0.4)
    seconds = max(seconds, race["waits_until"] - view["now"] + 0.1)
    rules = WordRules(taught=view["taught"], country=view["country"], older=view["older"])

    def may_name(word: str) -> bool:
        return rules.has_taught(word) and rules.wants(word)

    # Letters show the card's own word. By ear it might name another, which must have been taught.
    heard = [word for word in _work_out(race) if "spelling" in race or may_name(word)]
    habit = view.get("habit", "")
    if heard and chance.random() < _chance_of_solving(heard[0], ability, habit):
        word = chance.choice(heard)
        move = Move("call", seat) if word == word[::-1] else Move("guess", seat, 0, {"text": word})
    elif not race["tried"] and chance.random() < WILD_GUESSES.get(habit, USUAL_WILD_GUESSES):
        wild = bank.draw(familiar.known(1), chance, may_name)
        move = Move("guess", seat, data={"text": wild}) if wild else Move("give_up", seat)
    else:
        move = Move("give_up", seat)
    return Plan(move, seconds)


def _chance_of_solving(word: str, ability: Ability, habit: str | None) -> float:
    is_short = len(word) <= SHORT_WORD
    match habit:
        case "hasty":
            return ability.solves * (1 - HASTY_SLIPS)
        case "wordy":
            return ability.solves ** (2 if is_short else 0.5)
        case "kind" if is_short:
            return 0
    return ability.solves


def _work_out(race: Json) -> list[str]:
    if "spelling" in race:
        return [race["spelling"][::-1]]
    return list(_sounding_like(tuple(race["phones"])))


@lru_cache(maxsize=8)
def _sounding_like(phones: tuple[str, ...]) -> tuple[str, ...]:
    """The familiar words that sound like this backwards. Consonants narrow the search first."""
    letters = [CONSONANT_LETTERS[sound] for sound in bare(phones) if sound in CONSONANT_LETTERS]
    outline = re.compile("".join(f"(?=.*[{choice}])" for choice in letters))
    possible = set("aeiouyhw").union(*letters)
    likely = (w for w in familiar.known() if possible.issuperset(w) and outline.match(w))
    return tuple(word for word in likely if words.backwards(word).phones == phones)


def _answer(view: Json, ability: Ability, pace: float, chance: Random) -> Plan:
    exam = view["exam"]
    untried = [index for index in range(len(exam["options"])) if index not in exam["tried"]]
    own_reading = list(words.backwards(exam["word"]).phones)
    sure = [index for index in untried if exam["options"][index]["phones"] == own_reading]
    option = chance.choice(sure if sure and chance.random() < ability.solves else untried)
    seconds = max(2.0, pace * ability.slowness * chance.uniform(0.5, 0.9))
    seconds = max(seconds, exam["waits_until"] - view["now"] + 0.1)
    return Plan(Move("answer", view["seat"], exam["member"], {"option": option}), seconds)
