"""Computer players with a character. Tokens ever earned bring each one, never a win."""

from dataclasses import dataclass
from typing import Literal

from trainer.games.core import Habit

Moment = Literal["hello", "praise", "comfort", "setback", "won", "lost"]


@dataclass(frozen=True)
class Character:
    name: str
    about: str
    hello: str
    praise: str  # of a pupil's right answer
    comfort: str  # after a pupil's wrong one
    setback: str  # at its own bad luck
    won: str
    lost: str


@dataclass(frozen=True)
class Rival:
    key: str  # kept in a match's options, and the name of its drawing
    met_at: int
    habit: Habit
    young: Character
    plain: Character

    def character(self, plain: bool) -> Character:
        return self.plain if plain else self.young


_RIVALS = (
    Rival(
        "tortoise", 10, "slow",
        Character(
            "Mossy", "A tortoise who is never in a hurry.", "Hello. There is no rush.",
            "What a good word to find.", "Take your time. I always do.", "Oh well. On I plod.",
            "Slow and steady! Thank you for the game.", "Well played. Time for my nap.",
        ),
        Character(
            "Glacier", "Thinks for a long time.", "No hurry.",
            "Solid answer.", "There is time. Think it through.", "It is a long game.",
            "Patience paid off. Good game.", "Well played. I will think that over.",
        ),
    ),
    Rival(
        "robot", 60, "careful",
        Character(
            "Sprocket", "A robot who never makes a wild guess.", "Beep! Ready to play.",
            "Beep beep! That is right!", "Even robots need two goes.", "Oops. A loose bolt!",
            "Good game, friend. Beep!", "Well played! My lights are flashing.",
        ),
        Character(
            "Cipher", "Passes rather than guess.", "Ready when you are.",
            "Exactly right.", "That rules one out.", "I did not plan for that.",
            "Good game. Rematch?", "Well played. I have notes to make.",
        ),
    ),
    Rival(
        "bee", 150, "hasty",
        Character(
            "Fizz", "A busy bee who rushes, and slips up.", "Buzz! Let’s go, let’s go!",
            "Sweet as honey!", "I slip up all the time. Go again!", "Too fast again!",
            "What a buzz! Play again?", "Well played! You made me dizzy.",
        ),
        Character(
            "Dart", "Fast, and makes mistakes.", "Let’s get going.",
            "Nice one.", "I miss plenty. Go again.", "Too fast. Again.",
            "Good game. One more?", "Well played. I should slow down.",
        ),
    ),
    Rival(
        "octopus", 300, "wordy",
        Character(
            "Inky", "An octopus who loves long words.", "Greetings! How delightful.",
            "Magnificent!", "Words are slippery. Keep going.", "Oh, my arms are in a knot!",
            "A splendid game. Thank you!", "Well played! I clap with all eight arms.",
        ),
        Character(
            "Lexicon", "Prefers a long word to a short one.", "Shall we commence?",
            "Impeccable.", "A tricky one. Persevere.", "How inconvenient.",
            "A commendable contest.", "Well played. Congratulations.",
        ),
    ),
    Rival(
        "dragon", 520, "bold",
        Character(
            "Ember", "A brave dragon who always has a go.", "Roar! Let’s be brave.",
            "You are on fire!", "A brave try. That is what counts.", "Ouch! I burnt my tail.",
            "What a battle! Thank you.", "Well played, brave friend!",
        ),
        Character(
            "Gambit", "Would rather guess than pass.", "Nothing ventured, nothing gained.",
            "Strong move.", "Worth the risk. Keep going.", "Some risks do not pay.",
            "Good game. That could have gone either way.", "Well played. No regrets.",
        ),
    ),
    Rival(
        "yeti", 850, "kind",
        Character(
            "Flurry", "A kind yeti who leaves the easy words for you.", "Hello! Have a warm hug.",
            "That was so cool!", "Never mind. I am cheering for you.", "Whoops! Slippery snow.",
            "That was fun. Come back soon!", "Well played! I am so happy.",
        ),
        Character(
            "Envoy", "Leaves the easy words for others.", "Good luck. I mean it.",
            "You earned that one.", "It happens. Keep at it.", "Fair enough.",
            "Thank you for the game.", "Well played. A pleasure.",
        ),
    ),
)  # fmt: skip
RIVALS = {rival.key: rival for rival in _RIVALS}


def met(earned: int) -> list[Rival]:
    """In the order of meeting."""
    return [rival for rival in RIVALS.values() if rival.met_at <= earned]
