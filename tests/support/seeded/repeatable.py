"""Makes what the trainer draws by chance depend only on the running test and `--seed`.

A test's processes would all repeat one generator, so draws are counted in files.
"""

import hashlib
import os
import secrets
import sys
from pathlib import Path
from random import Random

FOLDER = Path(__file__).parent  # for a server's PYTHONPATH
DRAWS_VARIABLE = "TRAINER_TEST_DRAWS"


def begin(name):
    """From now on, in every process of this run, draws follow from this name."""
    folder = Path(os.environ[DRAWS_VARIABLE])
    key = hashlib.sha256(name.encode()).hexdigest()[:16]
    for counter in folder.glob(f"{key}-*"):
        counter.unlink()
    (folder / "next").write_text(key)
    (folder / "next").replace(folder / "current")


def install():
    for name, method in (("randbits", "getrandbits"), ("choice", "choice")):
        setattr(secrets, name, _for_the_trainer(getattr(secrets, name), getattr(Random, method)))


def _for_the_trainer(real, seeded):
    def draw(argument):
        caller = sys._getframe(1).f_globals.get("__name__", "")
        return seeded(_next(caller), argument) if caller.startswith("trainer.") else real(argument)

    return draw


def _next(module):
    folder = Path(os.environ[DRAWS_VARIABLE])
    counter = folder / f"{(folder / 'current').read_text()}-{module}"
    with counter.open("ab", buffering=0) as marks:
        marks.write(b".")
        return Random(f"{counter.name}/{marks.tell()}")
