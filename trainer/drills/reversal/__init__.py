"""Reversed pronunciation: from a backwards word to the word, and back again."""

from trainer.drills.forms import Drill, Form
from trainer.drills.pieces import hears, reads_backwards, sees_or_hears
from trainer.drills.reversal import naming, saying, sound_pairs

_NAME, _SAY = ("name_backwards",), ("say_backwards",)

DRILL = Drill(
    "reversal",
    "Back to Front",
    "Turn words round, by eye and by ear.",
    (
        Form(
            "name_by_eye",
            "Turn it round",
            "👀",
            "gorf → **frog**",
            _NAME,
            range(1, 6),
            naming.by_eye,
            naming.judge,
            reads_backwards,
        ),
        Form(
            "name_by_ear",
            "Hear it backwards",
            "👂",
            "listen, then name it",
            _NAME,
            range(1, 6),
            naming.by_ear,
            naming.judge,
            hears,
        ),
        Form(
            "sound_reversal",
            "Flip the sounds",
            "🥞",
            "knife → **fine**",
            ("sound_reversal",),
            range(1, 6),
            sound_pairs.make,
            sound_pairs.judge,
        ),
        Form(
            "pick_reading",
            "Pick the reading",
            "👆",
            "how does it sound?",
            _SAY,
            range(1, 5),
            saying.pick,
            suits=sees_or_hears,
        ),
        Form(
            "build_reading",
            "Build the reading",
            "🧱",
            "one sound a tile",
            _SAY,
            range(3, 6),
            saying.build,
            saying.judge_tiles,
            reads_backwards,
        ),
        Form(
            "say_it",
            "Say it yourself",
            "🎤",
            "out loud!",
            _SAY,
            range(2, 6),
            saying.aloud,
            suits=sees_or_hears,
            self_check=True,
        ),
        Form(
            "exam",
            "The EXAM",
            "🎓",
            "30 seconds",
            _SAY,
            range(4, 6),
            saying.pick,
            suits=sees_or_hears,
            seconds=30,
        ),
    ),
    sound_pairs.pairs,
)
