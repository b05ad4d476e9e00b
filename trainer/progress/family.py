"""What a sheet for a pupil's family says. It compares the child with nobody."""

from dataclasses import dataclass

from trainer.progress import needs, sums
from trainer.progress.record import ClassRecord
from trainer.progress.status import FORWARDS, Status
from trainer.store.people.pupils import Pupil
from trainer.words.fitness import is_rude

IN_PLAIN_WORDS = {
    "begin_sound": "hearing the first sound in a word",
    "end_sound": "hearing the last sound in a word",
    "rhyme": "hearing which words rhyme",
    "prefix": "word beginnings that carry a meaning, like un- in unkind",
    "suffix": "word endings that carry a meaning, like -ful in helpful",
}
AT_HOME = {
    "begin_sound": "Play “I spy” with sounds in place of letters: “something beginning with fff” "
    "can be a fork or a phone.",
    "end_sound": "Make a word chain. Each word starts with the last sound of the one before: "
    "cat, top, pen, nose. Go by what you hear, not by the spelling.",
    "rhyme": "Say a word and take turns to rhyme with it until someone is stuck. "
    "Made-up words are allowed.",
    "prefix": "Take turns putting un- or re- on the front of a word: unpack, repack. "
    "Is it a real word? What does it mean now?",
    "suffix": "Start with a small word, such as help, and see how many words you can grow from "
    "it: helper, helpful, helpless.",
}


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
        by_skill = {skill: standings.skill(skill) for skill in FORWARDS}
        sound = {skill: one for skill, one in by_skill.items() if skill not in standings.flags}
        weakest = next(iter(standings.flags), None) or min(
            by_skill, key=lambda s: (by_skill[s].right + 1) / (by_skill[s].answers + 1)
        )
        missed = [answer.id for answer in reversed(by_skill[weakest].latest) if not answer.correct]
        in_full = record.in_full(missed)
        misses = [in_full[one] for one in missed if one in in_full]
        found.append(
            Sheet(
                record.pupils[pupil_id],
                tally.get("questions", 0),
                tally.get("right_first", 0),
                tally.get("minutes", 0),
                [IN_PLAIN_WORDS[s] for s, one in sound.items() if one.status is Status.SECURE],
                [IN_PLAIN_WORDS[s] for s, one in sound.items() if one.status is Status.ON_TRACK],
                [IN_PLAIN_WORDS[skill] for skill in standings.flags],
                [miss.word for miss in needs.distinct(misses) if not is_rude(miss.word)][:6],
                AT_HOME[weakest],
            )
        )
    return found
