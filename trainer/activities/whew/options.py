"""What a table of WHEW! may choose when it is set up."""

from dataclasses import replace

from trainer.games.game import EVERYONE, Option

OPTIONS = (
    Option("board", "Game", (("short", "Short"), ("long", "Long")), common=True),
    Option(
        "answer_by",
        "Answer by",
        (("type", "Typing"), ("pick", "Tapping"), ("say", "Saying it")),
        common=True,
    ),
    Option(
        "card_choice",
        "Cards",
        (
            ("random", "Mixed"),
            ("alternate", "In turn"),
            ("choose", "We choose"),
            ("green", "Beginnings"),
            ("red", "Endings"),
            ("middle", "Middles"),
            ("spelling", "Spellings"),
            ("affix", "Affixes"),
            ("root", "Roots"),
            ("list", "Our list"),
        ),
    ),
    Option("onset", "Green cards", ((False, "First sound"), (True, "Whole onset: st, spl"))),
    Option("rhyme", "Red cards", ((False, "Last sound"), (True, "Rhyme"))),
    Option("listen_for_repeats", "Repeats", ((False, "Refused"), (True, "We listen for them"))),
    Option("pass_lock", "PASS", ((False, "Any time"), (True, "After 8 seconds"))),
    Option(
        "timer_factor",
        "Timer",
        ((1, "Usual"), (1.5, "Longer"), (2, "Double"), (0, "No clock")),
    ),
    Option("minutes", "Finish in", ((None, "No limit"), (10, "10 min"), (20, "20 min"))),
)


_FOR_EVERYONE = ("answer_by", "card_choice", "onset", "rhyme")
_NEED_TURNS = ("say", "choose", "alternate")


def in_a_lesson(way: str) -> list[Option]:
    """The lesson's minutes pick the board."""
    if way != EVERYONE:
        return [option for option in OPTIONS if option.key not in ("board", "minutes")]
    return [
        replace(option, choices=tuple(one for one in option.choices if one[0] not in _NEED_TURNS))
        for option in OPTIONS
        if option.key in _FOR_EVERYONE
    ]
