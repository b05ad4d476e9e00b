"""Simulated pupils with known abilities, for the tests and for scripts/bench/flags.py."""

from itertools import count
from random import Random
from statistics import NormalDist

from trainer.progress.ratings import Ratings, class_level
from trainer.progress.status import FORWARDS, Standings
from trainer.store.record.attempts import Attempt

FOCUSES = {"begin_sound": 30, "end_sound": 30, "rhyme": 1, "prefix": 20, "suffix": 38}
FOCUSES |= {"middle_sound": 20, "blending": 40, "letter_sounds": 40, "spelling": 40, "roots": 40}
CHOICES = (0, 0, 2, 3, 3, 4)
_numbers = count()


def attempt(correct, **changes):
    """Each is a moment later than the last."""
    number = next(_numbers)
    usual = {
        "id": f"a{number:09}", "pupil_id": 1, "at": 1e9 + number, "activity": "sounds",
        "form": "pick_match", "skill": "begin_sound", "focus": "K", "level": 2, "choices": 3,
        "word": "cat", "answer": "kite" if correct else "city", "seconds": 5.0,
        "error": "letter_for_sound" if correct is False else "",
        "heard": "S" if correct is False else "",
    }  # fmt: skip
    return Attempt(correct=correct, **usual | changes)


def _question(chance, skill):
    return {
        "skill": skill,
        "focus": f"-{chance.randrange(FOCUSES[skill])}" if skill != "rhyme" else "",
        "choices": chance.choice(CHOICES),
        "word": f"w{chance.randrange(300)}",
    }


def steady(chance, share, answers, skills=FORWARDS, levels=(1, 2, 3)):
    """Gets that share right, whatever is asked."""
    return [
        attempt(chance.random() < share, level=chance.choice(levels), **_question(chance, skill))
        for _ in range(answers)
        for skill in skills
    ]


def adapted(chance, band, shares, answers):
    """Is given questions aimed at 80%, and would get `shares[skill]` right at the class's level.

    Its curve is a normal one, with its own steepness and with slips: not the one that rates it.
    """
    normal, level, steepness = NormalDist(), class_level(band), chance.uniform(0.45, 0.8)
    ratings, made = Ratings(level), []
    for _ in range(answers):
        for skill, share in shares.items():
            question = _question(chance, skill)
            asked = ratings.level_for(1, skill, question["choices"])
            luck = 1 / question["choices"] if question["choices"] else 0
            usual_luck = sum(1 / n for n in CHOICES if n) / len(CHOICES)
            lead = normal.inv_cdf((share / 0.98 - usual_luck) / (1 - usual_luck))
            known = normal.cdf(lead + steepness * (level - asked))
            right = chance.random() < 0.98 * (luck + (1 - luck) * known)
            made.append(attempt(right, level=asked, **question))
            ratings.learn(made[-1])
    return made


def leeway(rate, pupils):
    """How far by chance a sample strays from its true rate. It goes further once in a hundred."""
    return 2.33 * (rate * (1 - rate) / pupils) ** 0.5


def flagged(pupil, pupils, band="7-9", skill=None, seed=0):
    """The share flagged in that skill; or with any flag on any skill, sound or affix."""
    chance = Random(seed)
    everyone = (Standings(pupil(chance), band) for _ in range(pupils))
    return sum(one.skill(skill).flagged if skill else bool(one.flags) for one in everyone) / pupils
