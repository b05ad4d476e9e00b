"""Prefixes and suffixes: their patterns backwards, their shapes and their meanings."""

from trainer.drills.affixes import building, choosing, listening, meaning, patterns, splitting
from trainer.drills.forms import Drill, Form
from trainer.drills.pieces import hears, reads, reads_backwards

_FORWARDS, _BACKWARDS = ("prefix", "suffix"), ("backwards_affix",)

DRILL = Drill(
    "affixes",
    "Word Parts",
    "Find the prefixes and suffixes in words.",
    (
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
        ),
        Form(
            "real_or_false",
            "Real or fake?",
            "🎭",
            "jump**ing** · k**ing**",
            _FORWARDS,
            range(2, 6),
            meaning.real_or_false,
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
    ),
    choosing.by_word,
)
