"""What a sheet for a pupil's family says. It compares the child with nobody."""

from dataclasses import dataclass

from trainer.drills.skills import MADE_UP, RATED
from trainer.progress import needs, sums
from trainer.progress.record import ClassRecord
from trainer.progress.status import CAN_FLAG, FORWARDS, Status
from trainer.store.people.pupils import Pupil
from trainer.words.fitness import is_rude


@dataclass(frozen=True)
class Sheet:
    pupil: Pupil
    questions: int  # a second try is not another question
    right: int  # at the first try
    minutes: float
    secure: list[str]
    on_track: list[str]
    next_steps: list[str]
    words: list[str]
    game: str


def sheets(record: ClassRecord) -> list[Sheet]:
    tallies = sums.tallies(record.frame(), "pupil_id").to_dict("index")
    found = []
    for pupil_id, standings in record.standings.items():
        tally = tallies.get(pupil_id, {})
        by_skill = {skill: standings.skill(skill) for skill in CAN_FLAG}
        sound = {skill: one for skill, one in by_skill.items() if skill not in standings.flags}
        weakest = next(iter(standings.flags), None) or min(
            FORWARDS, key=lambda s: (by_skill[s].right + 1) / (by_skill[s].answers + 1)
        )
        missed = [answer.id for answer in reversed(by_skill[weakest].latest) if not answer.correct]
        in_full = record.in_full(missed)
        misses = [in_full[one] for one in missed if one in in_full]
        misses = [miss for miss in misses if miss.form != MADE_UP]  # no word to take home
        found.append(
            Sheet(
                record.pupils[pupil_id],
                tally.get("questions", 0),
                tally.get("right_first", 0),
                tally.get("minutes", 0),
                [RATED[s].for_families for s, one in sound.items() if one.status is Status.SECURE],
                [
                    RATED[s].for_families
                    for s, one in sound.items()
                    if one.status is Status.ON_TRACK
                ],
                [RATED[skill].for_families for skill in standings.flags],
                [miss.word for miss in needs.distinct(misses) if not is_rude(miss.word)][:6],
                RATED[weakest].at_home,
            )
        )
    return found
