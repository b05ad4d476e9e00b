"""How alike repeated checks are: python -m scripts.bench.parallel_checks [PUPILS] [SEED]

Each pupil takes eight checks of each forward skill at levels 1 to 4, at the age for that level.
"Unmatched" asks the same forms of question, on words drawn freely from the level.
"""

import sys
import time
from collections import Counter, defaultdict
from itertools import pairwise
from random import Random
from statistics import fmean, pstdev, quantiles

from trainer.drills import bank, catalogue
from trainer.drills.forms import BANDS, Learner, QuestionRequest
from trainer.drills.skills import SKILLS
from trainer.play.sitting.parallel import CHECKS_RECALLED, CheckQuestions, difficulty
from trainer.play.sitting.sitting_state import State
from trainer.play.sitting.sources import completed
from trainer.words import lexicon
from trainer.words.text import data_groups

CHECKS, QUESTIONS = 8, 10
BAND_OF = {word: int(band) for band, word in data_groups("frequencies.txt")}
FEATURES = {
    "word level": lambda q: bank.level_of(q.word),
    "letters": lambda q: len(q.word),
    "luck, %": lambda q: 100 / q.choices if q.choices else 0,
    "sounds (not matched on)": lambda q: len(next(iter(lexicon.pronunciations(q.word)), q.word)),
    "frequency band (not matched on)": lambda q: BAND_OF.get(q.word, 6),
}


def one_check(skill, learner, earlier, chance, matched, times):
    latest = earlier[-CHECKS_RECALLED:]
    recent = {q.word: len(latest) - place for place, check in enumerate(latest) for q in check}
    source, state = CheckQuestions(skill, learner.level, QUESTIONS, lambda: recent), State("")
    drill, questions = SKILLS[skill].drill, []
    forms = [
        f.key
        for f in catalogue.rungs(drill, learner)
        if f.is_plain and skill in f.skills[: 1 if f.sums else None]
    ]
    for place in range(QUESTIONS):
        began = time.process_time()
        question = source.next_order(state.asked, learner, chance).question if matched else None
        if not question:
            wanted = QuestionRequest([forms[place % len(forms)]] if forms else [], skill)
            request = completed(wanted, state.asked)
            question = catalogue.make_question(drill, learner, chance, request)
        times.append(1000 * (time.process_time() - began))
        state.show(question, 0)
        state.close()
        questions.append(question)
    return questions


def shared(checks, part):
    """The share of a check's questions that had a fellow in the check before."""
    counts = [Counter(map(part, check)) for check in checks]
    return 100 * fmean((one & other).total() / QUESTIONS for one, other in pairwise(counts))


def measure(matched, pupils, seed):
    figures, times, overlaps = defaultdict(list), [], defaultdict(list)
    drifts = defaultdict(list)
    for skill in (key for key, one in SKILLS.items() if not one.reversal):
        for level, band in enumerate(BANDS, 1):
            learner = Learner(level, "us", band=band, pictures=level == 1)
            if not any(
                skill in f.skills for f in catalogue.forms_for(SKILLS[skill].drill, learner)
            ):
                continue
            for pupil in range(pupils):
                chance, checks = Random(f"{seed}/{skill}/{level}/{pupil}"), []
                for _ in range(CHECKS):
                    checks.append(one_check(skill, learner, checks, chance, matched, times))
                for name, feature in FEATURES.items():
                    means = [fmean(map(feature, check)) for check in checks]
                    figures[f"spread of mean {name}"].append(pstdev(means))
                levels = [fmean(difficulty(q.word) for q in check) for check in checks]
                drifts[skill, level].append(fmean(levels[-3:]) - fmean(levels[:3]))
                figures["words as in any of the last three, %"].append(
                    100
                    * fmean(
                        q.word in {old.word for one in checks[n - 3 : n] for old in one}
                        for n in range(3, CHECKS)
                        for q in checks[n]
                    )
                )
                if any(question.focus for question in checks[0]):
                    figures["focuses as last time, %"].append(shared(checks, lambda q: q.focus))
                overlaps[skill, level].append(shared(checks, lambda q: q.word))
    by_case = {case: fmean(own) for case, own in overlaps.items()}
    worst = max(by_case, key=by_case.get)
    return {name: f"{fmean(own):.2f}" for name, own in figures.items()} | {
        "words as last time, %": f"{fmean(by_case.values()):.1f}",
        "  at worst": f"{by_case[worst]:.0f} {worst}",
        "drift in difficulty, last 3 less first 3": (
            f"{min(map(fmean, drifts.values())):+.2f} to {max(map(fmean, drifts.values())):+.2f}"
        ),
        "ms a question: mean, 99th": f"{fmean(times):.0f}, {quantiles(times, n=100)[-1]:.0f}",
        "skills and levels": str(len(by_case)),
    }


def main(pupils=3, seed=1):
    catalogue.warm_up()
    before, after = (measure(matched, pupils, seed) for matched in (False, True))
    print(f"{'':48}{'unmatched':28}parallel")
    for name in before:
        print(f"{name:48}{before[name]:28}{after[name]}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
