"""What a table of BACKWORDS may choose when it is set up."""

from dataclasses import replace

from trainer.games.game import EACH, EVERYONE, SHARED, Option

OPTIONS = (
    Option("level", "Words", (("easy", "Easy"), ("hard", "Hard")), common=True),
    Option("board", "Board", (("quick", "Quick"), ("full", "Full")), common=True),
    Option(
        "guessing",
        "Answer by",
        ((None, "Typing or calling out"), ("pick", "Tapping")),
        common=True,
    ),
    Option("show_letters", "The backwards word", ((False, "Hear it"), (True, "See it too"))),
    Option("timer_factor", "Timers", ((1, "Usual"), (1.5, "Longer"), (2, "Double"), (0, "None"))),
    Option(
        "minutes",
        "Finish in",
        ((None, "No limit"), (5, "5 minutes"), (10, "10"), (15, "15"), (20, "20")),
    ),
    Option(
        "everyone_answers",
        "A word ends",
        ((False, "When it is won"), (True, "When all have tried")),
    ),
    Option("first", "Who starts", ((0, "Player 1"), (1, "Player 2"), (2, "Player 3"))),
    Option("clockwise", "Turns go", ((True, "Left to right"), (False, "Right to left"))),
    Option("spread_gifts", "Gift cards", ((True, "Never twice in a row"), (False, "To anyone"))),
    Option(
        "lone_reader_guesses", "Alone, on my own card", ((True, "I guess too"), (False, "I read"))
    ),
)
_FOR_EVERYONE = ("level", "guessing", "show_letters")
_SET_BY_THE_LESSON = ("board", "minutes", "first")


def in_a_lesson(way: str) -> list[Option]:
    called = (("call", "Calling out"),) if way in (EACH, SHARED) else ()
    options = {one.key: one for one in OPTIONS if one.key not in _SET_BY_THE_LESSON}
    options["level"] = replace(options["level"], label="Deck")  # "Words" are the teacher's own
    options["guessing"] = replace(
        options["guessing"], choices=(("type", "Typing"), ("pick", "Tapping"), *called)
    )
    return [one for one in options.values() if way != EVERYONE or one.key in _FOR_EVERYONE]
