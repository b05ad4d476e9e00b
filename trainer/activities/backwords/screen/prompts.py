"""What a BACKWORDS screen says: whose turn it is, and what to do."""

from collections.abc import Mapping
from dataclasses import dataclass

from trainer.games.core import Json


@dataclass(frozen=True)
class Prompt:
    seat: int | None  # whose pawn stands beside it
    title: str
    hint: str  # may be spoken, so it never holds a name
    mine: bool  # this screen has something to do


# Each situation's title, its hint, and what the guide says in place of the hint.
WORDING: dict[str, tuple[str, str, str]] = {
    "roll": (
        "{you}your turn!",
        "Roll the dice.",
        "Race up the hill to the University, and get rid of your EXAM cards. Roll the dice!",
    ),
    "move": (
        "{you}which way?",
        "Tap a glowing space.",
        "You may hop forward or back. Tap a glowing space.",
    ),
    "move_won": (
        "{you}you got it!",
        "You hop too. Tap a glowing space.",
        "Whoever gets the word hops too! Hop forward.",
    ),
    "retreat": (
        "{you}back you go!",
        "BACKWORDS on the die means you must hop back.",
        "BACKWORDS on the die means you must hop back. Tap the glowing space.",
    ),
    "bump": ("{you}who gets it?", "You landed on other players. Give one of them your card.", ""),
    "gift": (
        "{you}yellow space!",
        "Pick who gets an EXAM card from the deck.",
        "EXAM cards slow a player down. Pick who gets one from the deck.",
    ),
    "shed": ("{you}you got it!", "Give away one of your EXAM cards.", ""),
    "read": ("{you}you’re the reader!", "Look at your card. Keep the word secret!", ""),
    "listen": (
        "Here is the clue",
        "Get ready to hear the word backwards.",
        "First comes a clue. Then you hear a word said from its last letter to its first.",
    ),
    "reading": (
        "{you}read it out!",
        "Read the clue, then the backwards word, again and again.",
        "",
    ),
    "judging": ("{you}read it out!", "Read the clue and the word. Tap who gets it first.", ""),
    "buzz": ("Who knows it?", "Tap your own pawn, then answer.", ""),
    "type": ("{you}what’s the word?", "Turn it round, and type the real word.", ""),
    "pick": (
        "{you}what’s the word?",
        "Turn it round, and tap the real word.",
        "Turn it round and tap the word. The same both ways, like pop? Tap BACKWORDS!",
    ),
    "call": ("Call it out!", "Turn it round, and say the real word out loud.", ""),
    "right": ("You got it!", "Let’s see who else did.", ""),
    "tester": (
        "{you}EXAM time!",
        "Pick who will test you.",
        "You reached the University! Pass your EXAM cards to win. Pick who will test you.",
    ),
    "ready": (
        "{you}ready?",
        "For each word, tap how it sounds backwards.",
        "For each word, tap how it sounds backwards. A real game gives you thirty seconds.",
    ),
    "ready_tester": ("{you}you’re the tester!", "Read out each word. They say it backwards.", ""),
    "answer": (
        "{you}say it backwards!",
        "Tap how it sounds backwards.",
        "Start at the last letter and read to the first. Then tap how that sounds.",
    ),
    "mark": ("{you}test {actor}!", "Read the word. Long or short vowels are both fine.", ""),
    "say": ("Say it backwards!", "Say it out loud. Your tester is listening.", ""),
    # The rest are for a screen that is waiting.
    "see_roll": ("{actor}’s turn", "", "Now the others take their turns. Watch their dice."),
    "see_move": ("{actor} is hopping", "", "Land on a player, and you hand them an EXAM card."),
    "see_exam_roll": ("{actor} is hopping", "", "EXAM on the die means hop, then take a card."),
    "see_retreat": ("{actor} must hop back", "", ""),
    "see_give": ("{actor} is giving a card", "Who will get it?", ""),
    "see_read": ("{actor} has a word", "Get ready to listen.", "You can win their word too!"),
    "see_guess": ("What’s the word?", "Work it out in your head. Don’t tell!", ""),
    "see_out": ("Sit this one out", "You can guess again on the next word.", ""),
    "see_tester": ("EXAM time for {actor}", "Who will be the tester?", ""),
    "see_ready": ("EXAM time for {actor}", "The test is about to begin.", ""),
    "see_test": ("{actor}’s EXAM", "Try it too! Say it backwards in your head.", ""),
    "over": ("The game is over", "", ""),
}
# The hint where a pupil answers in another way than the usual.
OTHER_WAYS = {
    ("answer", "typed"): "Type it from its last letter to its first.",
    ("answer", "forwards"): "Tap its letters, from the last to the first.",
    ("listen", "forwards"): "Get ready to work out the word.",
    ("type", "forwards"): "Type the word that fits the clue.",
    ("pick", "forwards"): "Tap the word that fits the clue.",
    ("call", "forwards"): "Say the word that fits the clue.",
}


def prompt_for(
    view: Json, names: Mapping[int, str], *, shared: bool, buzzing: bool, way: str = ""
) -> Prompt:
    """At a `shared` screen, the seat that must act is called by its name."""
    situation = "buzz" if buzzing else _own_situation(view)
    mine = situation is not None
    title, hint, guide = WORDING[situation or _watched_situation(view)]
    title = title.format(
        you=f"{names[view['seat']]}, " if shared and view["seat"] is not None else "",
        actor=names.get(view["actor"], ""),
    )
    if other := OTHER_WAYS.get((situation or "", way)):
        hint = guide = other
    if view["race"] and view["race"]["tie_break"] and view["phase"] == "read":
        hint = guide = "A tie! Only the players who tied may guess this one."
    seat = view["seat"] if mine and not buzzing else view["actor"]
    return Prompt(seat, title[0].upper() + title[1:], (view["guided"] and guide) or hint, mine)


def _own_situation(view: Json) -> str | None:
    phase, moves, race, exam = view["phase"], view["moves"], view["race"], view["exam"]
    if phase == "guess":
        if "card" in race:
            return "judging" if race["reader_judges"] else "reading"
        return {"guessing": race.get("way"), "right": "right"}.get(race.get("standing"))
    if not moves:
        return None
    if phase == "read":
        return "read" if "card" in race else "listen"
    if phase == "ready":
        return "ready_tester" if exam["tester_judges"] else "ready"
    if phase == "test":
        return next((kind for kind in ("answer", "mark") if kind in moves), "say")
    return "move_won" if phase == "move" and view["reveal"] else str(phase)


def _watched_situation(view: Json) -> str:
    phase = view["phase"]
    if phase == "move" and view["dice"]["face"] == "exam":
        return "see_exam_roll"
    if phase == "guess" and view["race"].get("standing") == "out":
        return "see_out"
    if phase in ("bump", "gift", "shed"):
        return "see_give"
    return "over" if phase == "over" else f"see_{phase}"
