"""What the teacher may choose when she starts a game or a drill for everyone."""

from collections.abc import Sequence

from trainer.drills.catalogue import DRILLS, forms_for
from trainer.drills.verdict import LEVELS
from trainer.games.registry import GAME_KEYS, game_named
from trainer.play.match import seating
from trainer.play.sitting.learners import class_learner
from trainer.store.people.settings import ClassSettings
from trainer.store.teaching.decks import Deck
from trainer.ui.games.table import Option, screen_class
from trainer.ui.links import BACKWARDS

EACH, SHARED = "each", "shared"
PLAYS = (
    (EACH, "At tables, a device each"),
    (SHARED, "One device a table"),
    ("everyone", "Everyone answers"),
    ("teams", "Teams on the projector"),
)
# The lesson settles these itself.
_NOT_HERS = ("board", "minutes", "first")
_FOR_EVERYONE = ("level", "guessing", "show_letters", "card_choice", "onset", "rhyme", "answer_by")


def activities(settings: ClassSettings) -> dict[str, str]:
    every = {key: game_named(key).title for key in GAME_KEYS}
    every |= {key: drill.title for key, drill in DRILLS.items()}
    return {
        k: title for k, title in every.items() if not (settings.forwards_only and k in BACKWARDS)
    }


def words(decks: Sequence[Deck], has_own: bool) -> Option:
    ours = (0, "This lesson’s words" if has_own else "Built-in words")
    return Option("deck", "Words", (ours, *((d.id, d.name) for d in decks if d.size)), common=True)


def minutes(now: int) -> Option:
    lengths = sorted({5, 10, 20, 30, now})
    return Option("minutes", "Time", tuple((n, f"{n} minutes") for n in lengths))


def of_drill(drill: str, settings: ClassSettings, planned: bool, listed: bool) -> list[Option]:
    """A `listed` drill asks each word of a deck once, which a timed run cannot."""
    offered = forms_for(drill, class_learner(settings))
    forms = ((form.key, form.title) for form in offered if not (listed and form.seconds))
    levels = ((level, f"Step {level}") for level in LEVELS)
    return [
        Option("form", "Questions", (("", "As planned" if planned else "A mix"), *forms), True),
        Option(
            "step", "Level", ((0, "As planned" if planned else "Each pupil’s own"), *levels), True
        ),
    ]


def of_play(game: str, play: str) -> list[Option]:
    """How the class is divided."""
    counts = game_named(game).seat_counts
    if play == "teams":
        return [Option("teams", "Teams", tuple((n, str(n)) for n in counts), common=True)]
    if play == "everyone":
        return []
    sizes = tuple((n, str(n)) for n in counts if n >= seating.FEWEST_PAWNS)
    return [
        Option("way", "Deal", tuple(seating.WAYS.items()), common=True),
        Option("pawns", "Pawns at a table", sizes),
        Option("sharing", "Teams", ((1, "A pawn each"), (2, "Pairs"), (3, "Threes"))),
    ]


def of_game(game: str, play: str) -> list[Option]:
    """The game's own options, as far as they apply to this way of playing."""
    options = []
    for option in screen_class(game).OPTIONS:
        if option.key in _NOT_HERS or (play == "everyone" and option.key not in _FOR_EVERYONE):
            continue
        choices = option.choices
        if option.key == "guessing":
            called = (("call", "Calling out"),) if play in (EACH, SHARED) else ()
            choices = (("type", "Typing"), ("pick", "Tapping"), *called)
        if play == "everyone":
            choices = tuple(c for c in choices if c[0] not in ("say", "choose", "alternate"))
        label = "Deck" if option.key == "level" else option.label
        options.append(Option(option.key, label, choices))
    return options
