"""How often the help flag is right, on simulated pupils.

Run from the repository's root: python -m scripts.bench.flags [PUPILS]
"""

import sys
from functools import partial

from tests.progress.simulated import adapted, flagged, steady
from trainer.drills.verdict import LEVELS
from trainer.progress.ratings import class_level
from trainer.progress.status import FORWARDS
from trainer.store.people.settings import BANDS

WEAK = "end_sound"


def main(pupils: int) -> None:
    def report(case: str, pupil: object, band: str = "7-9", skill: str | None = None) -> None:
        print(f"{flagged(pupil, pupils, band, skill, seed=1):6.1%}  {case}", flush=True)

    print(f"Share flagged, of {pupils} simulated pupils in each row.\nShould be flagged:")
    for share, answers in ((0.5, 20), (0.5, 30), (0.4, 20)):
        weak = partial(steady, share=share, answers=answers, skills=[WEAK])
        report(f"{share:.0%} right, after {answers} answers in the skill", weak, skill=WEAK)
    above = partial(steady, share=0.5, answers=20, skills=[WEAK], levels=[3])
    report("50% right one level above the class's, after 20 answers", above, skill=WEAK)
    for band in BANDS:
        for name, others in (("one skill", 0.85), ("every skill", 0.5)):
            shares = dict.fromkeys(FORWARDS, others) | {WEAK: 0.5}
            for answers in (20, 30):
                weak = partial(adapted, band=band, shares=shares, answers=answers)
                case = f"ages {band}, adaptive, 50% at the class's level in {name}, after {answers}"
                report(case, weak, band, WEAK)

    print("Should carry no flag at all:")
    for answers in (10, 12, 15, 20, 30, 100, 200):
        able = partial(steady, share=0.85, answers=answers)
        report(f"85% right everywhere, {answers} answers in each skill", able)
    for band in BANDS:
        able = partial(adapted, band=band, shares=dict.fromkeys(FORWARDS, 0.85), answers=20)
        report(f"ages {band}, adaptive, 85% at the class's level", able, band)
        for levels in sorted({(1,), tuple(range(1, class_level(band) + 1)), tuple(LEVELS)}):
            able = partial(steady, share=0.85, answers=20, levels=levels)
            report(f"ages {band}, 85% right at levels {list(levels)}", able, band)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
