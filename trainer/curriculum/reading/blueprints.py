"""The two lists' blueprints: a point of the sequence, and the shape of England's Year 1 check."""

from functools import cache
from itertools import cycle, islice

from trainer.curriculum.reading.slots import Item, Slot, can_fill, some_words
from trainer.drills.word_rules import WordRules
from trainer.words import sequence
from trainer.words.taught_spellings import APOSTROPHES, BLENDS, HYPHENS, SYLLABLES

RECENT, EARLIER = 8, 4  # slots for real words, and as many for made-up ones
_FEWEST_RECENT = 4  # spellings
_LONGER_FROM, _RARER_FROM = "ge-and-dge", "y-as-in-gym"
_NOT_READ = {APOSTROPHES, HYPHENS}


@cache
def points() -> dict[str, tuple[str, ...]]:
    """The units that bring something new to sound out, each with what it brings."""
    found = {
        key: tuple(name for name in step.teaches if name not in _NOT_READ)
        for key, step in sequence.steps().items()
    }
    return {key: names for key, names in found.items() if names}


def point_at(unit: str) -> str:
    return [key for key in points() if sequence.reaches(unit, key)][-1]


def up_to(point: str, rules: WordRules) -> list[Slot]:
    """Real words and then made-up ones, each from the earliest spelling to the latest."""
    allowed = sequence.spellings_up_to(point) - _NOT_READ
    units = [names for key, names in points().items() if sequence.reaches(point, key)]
    order = [name for names in units for name in names]
    longer, rarer = (sequence.reaches(point, key) for key in (_LONGER_FROM, _RARER_FROM))
    blueprint = []
    for made_up in (False, True):
        beats, level = 1 + (longer and not made_up), 3 + rarer
        slots = {name: Slot(made_up, (name,), allowed, beats=beats, level=level) for name in order}
        recent: list[str] = []
        left = list(units)
        while left and len(recent) < _FEWEST_RECENT:
            recent += [name for name in left.pop() if can_fill(slots[name], rules)]
        # One spelling stands for each earlier unit, and single letters only while little else can.
        heads = [names[0] for names in left]
        heads = [name for name in heads if name[1] != " "] if len(heads) > 10 else heads
        earlier = [name for name in heads if can_fill(slots[name], rules)]
        if len(earlier) > EARLIER:
            earlier = [earlier[(2 * n + 1) * len(earlier) // (2 * EARLIER)] for n in range(EARLIER)]
        twice = [name for name in units[-1][:2] if name in recent]  # what the unit is named for
        chosen = [*earlier, *islice(cycle(twice + recent), RECENT + EARLIER - len(earlier))]
        blueprint += [slots[name] for name in sorted(chosen, key=order.index)]
    return blueprint


def words_with(focus: str, rules: WordRules) -> list[Item]:
    """Real words that need nothing which is taught after this spelling."""
    point = next((key for key, names in points().items() if focus in names), "")
    return some_words(Slot(False, (focus,), sequence.spellings_up_to(point) - _NOT_READ), rules)


def _named(text: str) -> tuple[str, ...]:
    return tuple(text.split(", "))


_SHORT = _named("a /a/, e /e/, i /i/, o /o/, u /u/")
_DOUBLED = _named("ck /k/, ff /f/, ll /l/, ss /s/, zz /z/")
_DIGRAPHS = _named("ch /ch/, sh /sh/, th /th/, ng /ng/")
_WITH_R, _TEAMS = _named("ar /ar/, or /or/"), _named("ee /ee/, oi /oy/, oo /oo/")
_SPLIT = _named("a_e /ay/, i_e /igh/, o_e /oa/, e_e /ee/, u_e /oo/, u_e /yoo/")
_LATER_R = _named("er /er/, ir /er/, ur /er/, air /air/")
_LONG = _named("ai /ay/, ay /ay/, ea /ee/, oa /oa/, igh /igh/, ie /igh/, ew /oo/, ue /oo/")
_GLIDING = _named("ou /ow/, ow /ow/, oy /oy/, aw /aw/, au /aw/")

_LETTERS = sequence.spellings_up_to("last-letters") | {BLENDS}
_CONSONANTS = _LETTERS | {*_DOUBLED, *_DIGRAPHS}
_FIRST = _CONSONANTS | {*_WITH_R, *_TEAMS}
_SECOND = _FIRST | {*_SPLIT, *_LATER_R, *_LONG, *_GLIDING, "ph /f/", "wh /w/", "ow /oa/"}
_LONGER = _SECOND | {SYLLABLES}
SECTION = 20  # words in each of the two


def forty() -> list[Slot]:
    """Ten pages of four. Section 1 has 12 made-up words and 8 real; section 2 has 8 and 12."""
    blends, vowels = (BLENDS,), (*_WITH_R, *_TEAMS)
    later = (*_SPLIT, *_LONG, *_GLIDING, *_LATER_R)
    simple = [(_SHORT, _LETTERS, "CVC")] * 3 + [(blends, _LETTERS, "VCC")]
    digraphs = [(one, _CONSONANTS, "CVC") for one in (_DOUBLED, _DIGRAPHS)]
    digraphs += [(one, _FIRST, "CVC") for one in (_WITH_R, _TEAMS)]
    blended = [
        (focuses, allowed, shape)
        for shape in ("CCVC", "CVCC")
        for focuses, allowed in ((blends, _CONSONANTS), (vowels, _FIRST))
    ]
    harder = [(one, _SECOND, "CVC?") for one in (_LONG, _GLIDING, _LATER_R, _SPLIT)]
    clusters = [
        (blends, _CONSONANTS, "CCVCC"),
        (later, _SECOND, "CCVCC?"),
        (blends, _CONSONANTS, "CCCVCC?"),
        ((*later, *vowels), _SECOND, "CCCVCC?"),
    ]
    made_up = [[simple, digraphs, blended], [harder, clusters]]
    real = [[digraphs, blended], [harder, clusters]]
    slots = [
        Slot(is_made_up, focuses, frozenset(allowed), shape)
        for section in zip(made_up, real, strict=True)
        for is_made_up, pages in zip((True, False), section, strict=True)
        for page in pages
        for focuses, allowed, shape in page
    ]
    return slots + [
        Slot(False, (SYLLABLES,), frozenset(allowed), "C*VC+VC*", beats=2, level=2)
        for allowed in (_CONSONANTS | {SYLLABLES}, _FIRST | {SYLLABLES}, _LONGER, _LONGER)
    ]
