"""Prefixes and suffixes: their patterns backwards, their shapes and their meanings."""

from trainer.activities.affixes import (
    building,
    choosing,
    from_a_matrix,
    listening,
    meaning,
    patterns,
    splitting,
    summing,
    working_out,
)
from trainer.activities.affixes.examples import EXAMPLES
from trainer.activities.affixes.signs import SIGNS
from trainer.activities.affixes.sums import ROOTS, sum_of
from trainer.activities.affixes.sums_worksheet import SUMS_WORKSHEET
from trainer.activities.affixes.worksheet import WORKSHEET
from trainer.drills.activity import Drill
from trainer.drills.forms import BANDS, Form, Learner, OwnWord
from trainer.drills.pieces import hears, plain_word, reads, reads_backwards
from trainer.words.affixes import Parts

_FORWARDS, _BACKWARDS = ("prefix", "suffix"), ("backwards_affix",)
_ANY_PART = (ROOTS, *_FORWARDS)


def _from_seven(learner: Learner) -> bool:
    return not learner.pictures and learner.band != BANDS[0]


def _from_nine(learner: Learner) -> bool:
    return not learner.pictures and learner.band not in BANDS[:2]


class WordParts(Drill):
    key = "affixes"
    after = "adding-s-and-es"
    title = "Word Parts"
    about = "Find the prefixes and suffixes in words."
    colour = "coral"
    left_out = "No prefix or suffix"
    worksheet = WORKSHEET
    more_worksheets = (SUMS_WORKSHEET,)
    examples = EXAMPLES
    signs = SIGNS
    forms = (
        Form(
            "flash",
            "Pattern flash",
            "⚡",
            "gni → **-ing**",
            _BACKWARDS,
            range(1, 6),
            patterns.flash,
            patterns.judge_typed,
            reads_backwards,
        ),
        Form(
            "spot_by_eye",
            "Spot it",
            "👀",
            "**luf**pleh",
            _BACKWARDS,
            range(2, 6),
            patterns.spot_by_eye,
            suits=reads_backwards,
        ),
        Form(
            "little_word",
            "Find the little word",
            "🔎",
            "**cat**s → 🐱",
            ("suffix",),
            range(1, 3),
            listening.little_word,
            suits=lambda learner: learner.pictures,
        ),
        Form(
            "split",
            "Snip the word",
            "✂️",
            "**un** | kind",
            _FORWARDS,
            range(1, 6),
            splitting.make,
            splitting.judge,
            reads,
        ),
        Form(
            "meaning",
            "What does it mean?",
            "💡",
            "**re**play",
            _FORWARDS,
            range(1, 6),
            meaning.make,
            phrases=True,
        ),
        Form(
            "build",
            "Build a word",
            "🧱",
            "hope + **ing**",
            _FORWARDS,
            range(1, 6),
            building.make,
            building.judge,
            reads,
            joins=True,
        ),
        Form(
            "real_or_false",
            "Real or fake?",
            "🎭",
            "jump**ing** · k**ing**",
            _FORWARDS,
            range(2, 6),
            meaning.real_or_false,
            terse=True,
        ),
        Form(
            "matrix",
            "Word matrix",
            "🧩",
            "in | **spect**",
            _ANY_PART,
            range(2, 6),
            from_a_matrix.make,
            from_a_matrix.judge,
            _from_seven,
            sums=True,
        ),
        Form(
            "word_sum",
            "Word sums",
            "➕",
            "un + **tie** + ed",
            _ANY_PART,
            range(2, 6),
            summing.make,
            summing.judge,
            _from_seven,
            sums=True,
        ),
        Form(
            "work_out",
            "Work it out",
            "🔑",
            "**tele**scope?",
            _ANY_PART,
            range(3, 6),
            working_out.make,
            suits=_from_nine,
            sums=True,
            phrases=True,
        ),
        Form(
            "spot_by_ear",
            "Hear it",
            "👂",
            "listen backwards",
            _BACKWARDS,
            range(3, 6),
            patterns.spot_by_ear,
            suits=lambda learner: hears(learner) and reads(learner),
        ),
    )

    def can_use(self, entry: OwnWord) -> bool:
        word = plain_word(entry)
        if not word or choosing.teachers_parts(entry):
            return bool(word) and super().can_use(entry)
        has_an_affix = self.parts_of(word) or choosing.is_false_friend(word)
        return bool(has_an_affix or (sum_of(word).is_fit and super().can_use(entry)))

    def parts_of(self, word: str) -> tuple[Parts, ...]:
        built = [one for one in choosing.readings_of(word) if choosing.shows(word, one.affix)]
        return tuple(Parts(one.affix.name, one.base, one.example.change) for one in built)

    def warm_up(self) -> None:
        choosing.by_word()
        sum_of("reconstructs")  # in no list, so every list is read


DRILL = WordParts()
